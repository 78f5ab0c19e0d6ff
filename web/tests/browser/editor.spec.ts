import type { Locator, Page } from '@playwright/test';
import { expect, test } from './app';

const address = (variant: string, fen: string) => `#/editor/${variant}/${encodeURIComponent(fen)}`;
const fenIn = (page: Page) => decodeURIComponent(page.url().split('/').at(-1) ?? '');

async function slideFinger(page: Page, from: Locator, to: Locator) {
  const touch = await page.context().newCDPSession(page);
  for (const [type, target] of [
    ['touchStart', from],
    ['touchMove', to],
  ] as const) {
    const { x = 0, y = 0 } = (await target.boundingBox()) ?? {};
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 20, y: y + 20 }] });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a position is set up, put right, and played on with the computer moving first', async ({ app, page }) => {
  const verdict = page.getByRole('status');
  await page.goto('#/editor/makruk');
  await app.button('More').click();
  await app.button('Clear the board').click();
  await expect(verdict).toHaveText('White needs a king.');

  await app.choose('White Khun');
  await app.square('d1').tap();
  await slideFinger(page, page.getByRole('radio', { name: 'Black Khun' }), app.square('e8'));
  await app.square('e4').press('R');
  await expect(verdict).toHaveText('Black is in check, so it must be Black’s turn.');
  await expect(app.button('Play on')).toBeHidden();
  await app.choose('Black to move');
  await expect(verdict).toHaveText('Black counts · 3 of 16 · 13 moves left to mate');

  await app.button('Rules').click();
  await page.getByLabel('The count stands at').selectOption('10 of 16');
  await page.reload();
  await expect(verdict).toHaveText('Black counts · 10 of 16 · 6 moves left to mate');

  await app.button('Play on').click();
  await app.sheet().getByRole('radio', { name: 'White' }).check();
  await app.sheetButton('Play').click();
  await expect(app.moves()).toHaveCount(1);
  await expect(page.getByRole('listitem')).toHaveAttribute('data-number', '1…');
  await expect(page.getByText('Unranked')).toBeVisible();
  await expect(app.count()).toContainText('11/16');
  await expect(app.button('Take back')).toBeDisabled();
  await app.play('e4a4');
  await expect(app.moves()).toHaveCount(3);
  await app.button('Take back').click();
  await expect(app.moves()).toHaveCount(1);

  await app.button('Resign').click();
  await app.sheetButton('Resign').click();
  await app.sheetButton('Rematch').click();
  const fresh = { record: { fen: '4k3/8/8/8/4R3/8/8/3K4 b - 32 20 1' }, player: 'white', opponent: { ranked: false } };
  await expect.poll(() => app.stored()).toMatchObject([fresh, fresh]);
});

test('pieces are moved and removed, and a FEN is pasted', async ({ app, page }) => {
  await page.goto(address('ouk', '3mk3/8/8/8/8/2P5/8/RN1KM3 w DEde - 0 1'));
  await app.play('e1e2');
  await app.square('a1').dragTo(app.square('a2'));
  await app.square('b1').dragTo(app.status());
  await app.square('c3').press('Delete');
  await app.choose('Black Trey bak');
  await app.square('h5').press('Enter');
  await expect.poll(() => fenIn(page)).toBe('3mk3/8/8/7m~/8/8/R3M3/3K4 w Dde - 0 1');

  await app.button('More').click();
  await page.getByRole('textbox').fill('4k3/R7/8/8/8/8/9/4K3 b');
  await app.button('Set it up').click();
  await expect(page.getByRole('alert')).toContainText('“9” is not a piece');
  await page.getByRole('textbox').fill('1R2k3/R7/8/8/8/8/8/4K3 b');
  await app.button('Set it up').click();
  await expect(page.getByRole('status')).toContainText('The game is already over. Checkmate');

  await page.goto('#/editor/ouk/8%2F8%2');
  await expect(page.getByRole('status')).toContainText('A FEN has 8 ranks with / between them, and this has 2.');
});

test('the notation setting reaches the moves, the board and typing', async ({ app, page }) => {
  await page.goto('#/settings');
  await app.choose('Thai มข1-ง2');
  await page.goto('#/');
  await app.options();
  await app.choose('Friend');
  await app.button('Play').click();
  await expect(page.locator('[data-file]').first()).toHaveAttribute('data-file', 'ก');
  await page.keyboard.press('x');
  await page.getByRole('textbox').fill('ม-ง๒');
  await page.keyboard.press('Enter');
  await expect(app.moves()).toHaveText(['มข1-ง2']);
  await expect(app.square('ง2, White Ses')).toBeVisible();

  const game = page.url();
  await page.goto('#/settings');
  await app.choose('Pictures');
  await page.goto(game);
  await expect(app.moves()).toHaveAccessibleName('knight d2');
  await expect(app.moves().locator('img')).toBeVisible();
});

test.describe(() => {
  test.use({ locale: 'km-KH', colorScheme: 'dark' });

  test('the editor fits a phone and passes axe in Khmer', async ({ app, page }) => {
    const check = async () => {
      await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
      await app.expectAccessible();
      const overflow = (element: Element) =>
        element.scrollHeight - element.clientHeight + element.scrollWidth - element.clientWidth;
      for (const part of ['html', '.stage-panel']) expect(await page.locator(part).evaluate(overflow)).toBe(0);
    };
    await page.goto(address('ouk', '4k3/8/1P6/8/8/8/8/R2K4 w'));
    await expect(page.getByRole('status')).toContainText('b6');
    await check();
    await page.goto(address('ouk', '4k3/8/8/8/8/8/8/R2K4 w'));
    await expect(page.getByRole('status')).toContainText('4/16');
    await page.getByRole('button', { name: 'ច្បាប់' }).click();
    await check();
  });
});
