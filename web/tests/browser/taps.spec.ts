import { expect, test } from './app';

test('a second tap does not answer the question that the first has raised, but quick play is quick', async ({
  app,
  page,
}) => {
  await app.start('Friend');
  await app.quickly(async () => {
    // Each pair of taps is on either side of one line of the board.
    const { x, y, width } = (await app.square('e3').boundingBox()) ?? new DOMRect();
    await page.touchscreen.tap(x + width / 2, y + 4);
    await page.touchscreen.tap(x + width / 2, y - 4);
    await app.play('d6d5 e4d5 c6d5');
    await expect(app.moves()).toHaveCount(4);
    for (const name of ['Previous move', 'Next move', 'Previous move']) {
      for (let step = 0; step < 3; step++) await app.button(name).tap();
    }
    await expect(app.moves().first()).toHaveAttribute('aria-current');
    await page.keyboard.press('End');
  });

  for (const name of ['Resign', 'Draw']) {
    await app.doubleTap(app.button(name), () => expect(app.sheet()).toBeVisible());
    await expect(app.sheetButton('Cancel')).toBeVisible();
    // The keyboard answers at once.
    await app.sheetButton('Cancel').press('Enter');
    await expect(app.sheet()).toBeHidden();
  }
  await app.quickly(async () => {
    const { x, y } = (await app.button('Resign').boundingBox()) ?? new DOMRect();
    await page.mouse.dblclick(x + 20, y + 20);
  });
  await expect(app.sheetButton('Cancel')).toBeVisible();
  await app.expectStored('e3e4 d6d5 e4d5 c6d5');
});

test('a second tap enters no result on a board that has come under the finger', async ({ app, page }) => {
  const entered = page.locator('.pairings [aria-pressed=true]');
  const whites = page.locator('.pairings .white button');
  await page.goto('#/tournaments/new');
  await page.getByRole('textbox', { name: 'Names' }).fill(Array.from('ABCDEFGHIJKLMNOPQRST').join('\n'));
  await app.button('Create the tournament').click();
  await app.button('Pair round 1').click();

  await app.button('Board 1').click();
  const forfeit = app.sheet().getByRole('button', { name: /forfeits$/ });
  await app.doubleTap(forfeit.first(), () => expect(app.sheet()).toBeHidden(), 1 / 4);
  await expect(entered).toHaveCount(1);

  await app.quickly(async () => {
    for (let board = 1; board < 10; board++) await whites.nth(board).tap();
  });
  await expect(entered).toHaveCount(10);
  await app.doubleTap(app.button('Pair round 2'), () => expect(app.button('Pair round 3')).toBeAttached(), 1 / 4);
  await expect(entered).toHaveCount(0);
  await expect(app.sheet()).toBeHidden();
});
