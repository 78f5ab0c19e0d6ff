import { expect, shortestGame, test } from './app';

test('two players reach mate, with an undo on the way, and a rematch swaps colours', async ({ app, page }) => {
  const moves = shortestGame('makruk', 'checkmate');
  await app.start('Makruk', 'Friend');
  await app.play(moves.slice(0, 10).join(' '));
  for (let undone = 0; undone < 3; undone++) await app.button('Undo').click();
  await expect(app.moves()).toHaveCount(7);
  await app.play(moves.slice(7).join(' '));

  await expect(app.sheet()).toContainText('White wins');
  await expect(app.sheet()).toContainText('Checkmate');
  await app.sheetButton('Rematch').click();
  await expect(page.locator('.player.near')).toContainText('Black');
  await app.expectStored(moves.join(' '), '');
});

test('both leaps are marked and played, and a promoted pawn is turned over', async ({ app, page }) => {
  await app.start('Friend');
  await app.square('d1').tap();
  await expect(app.square('b2')).toHaveAccessibleName('b2, can leap here');
  await expect(app.square('c2')).toHaveAccessibleName('c2, can move here');
  await expect(page.locator('square.leap')).toHaveCount(2);
  await app.square('b2').tap();
  await app.play('d6d5 e3e4 d8d6 e4d5 a6a5 d5c6');

  await expect(app.moves()).toHaveText(['Kb2', 'd5', 'e4', 'Md6', 'exd5', 'a5', 'dxc6=M']);
  await expect(page.locator('cg-board piece.white.promoted')).toHaveCount(1);
  await expect(page.getByRole('img', { name: 'Captured: pawn, pawn' })).toBeVisible();
  await expect(page.getByRole('log')).toContainText('takes Black Trey (pawn) on c6. It is promoted. Black to move');
});

test('a count starts by itself, stays in view and runs out', async ({ app }) => {
  const moves = shortestGame('makruk-school', 'count');
  await app.start('Makruk', 'Simple count', 'Friend');
  await app.play(moves.slice(0, -4).join(' '));
  await expect(app.count()).toHaveText('7/82 moves left to mateBlack counts · Two rooks');
  await expect(app.count()).toBeInViewport({ ratio: 1 });
  await app.play(moves.slice(-4).join(' '));
  await expect(app.sheet()).toContainText('The count ran out');
});

test('a board count is started, stopped, undone and accepted as a draw', async ({ app }) => {
  await app.open({ variant: 'makruk', fen: '4k3/4m3/8/8/8/8/8/R3K3 b' });
  await app.button('Start counting').click();
  await app.play('e8d8');
  await expect(app.count()).toContainText('1/64');
  await app.play('a1a2');
  await app.button('Stop counting').click();
  await app.play('d8e8');
  await app.expectStored('count-start e8d8 a1a2 count-stop d8e8');

  await app.button('Undo').click();
  await app.button('Undo').click();
  await expect(app.page.getByRole('log')).toHaveText('Taken back. Black counts: 64 moves left to mate. White to move');
  await app.button('Accept draw').click();
  await app.sheetButton('Accept draw').click();
  await expect(app.sheet()).toContainText('agreed to a draw');
  await app.expectStored('count-start e8d8 draw');
});

test('baring the king is asked about first, and a rematch with counting is offered', async ({ app, page }) => {
  await app.open({ variant: 'ouk-casual', fen: '8/8/4k3/8/m7/8/8/RR2K3 w' });
  await app.play('a1a4');
  await app.sheetButton('Cancel').click();
  await expect(app.square('a4')).toHaveAccessibleName(/Black/);
  await app.play('a1a4');
  await app.sheetButton('Capture anyway').click();
  await app.sheetButton('Rematch with counting').click();
  await expect(page.getByText('Ouk Chatrang · Club count')).toBeVisible();
});

test('unequal clocks run, and a reload keeps their time and the flip', async ({ app, page }) => {
  await page.clock.install();
  await page.reload();
  await app.options();
  await app.choose('Friend');
  await page.getByRole('switch', { name: 'Clock' }).check();
  await page.getByRole('combobox', { name: 'Black' }).selectOption('1');
  await page.getByRole('combobox', { name: 'Each move' }).selectOption('5');
  await app.start();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);

  await app.play('e3e4');
  await page.clock.runFor(20_000);
  await expect(page.getByRole('timer')).toHaveText(['0:40', '10:05']);
  await app.button('More').click();
  await app.sheetButton('Flip the board').click();
  await page.clock.runFor(3000);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(['10:05', '0:37']);
});

test('a clock that is open in two windows runs at its true speed', async ({ app, page, context }) => {
  const start = { white: 60_000, black: 60_000 };
  await context.clock.install();
  await app.open(
    { variant: 'makruk' },
    { opponent: { kind: 'friend', clock: { start, left: start, increment: 0, past: [] } } },
  );
  const other = await context.newPage();
  await other.goto(page.url());
  await context.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await app.play('e3e4');
  await expect(other.getByRole('log')).toContainText('e4');
  await context.clock.runFor(3000);
  await app.play('d6d5');
  await expect(other.getByRole('log')).toContainText('d5');
  await context.clock.runFor(1000);
  await expect(other.getByRole('timer')).toHaveText(['0:57', '0:59']);
});

test('face to face turns the far side, and either player may resign', async ({ app, page }) => {
  await page.getByRole('button', { name: /^Friend/ }).click();
  await page.getByRole('switch', { name: 'Face to face' }).check();
  await app.start();
  await app.play('e3e4');
  const turn = (selector: string) =>
    page.locator(`cg-board ${selector}`).evaluate((piece) => getComputedStyle(piece, '::before').transform);
  expect(await turn('.black.king')).toBe('matrix(-1, 0, 0, -1, 0, 0)');
  expect(await turn('.white.king')).toBe('none');
  await expect(page.locator('.player.far')).toHaveCSS('transform', 'matrix(-1, 0, 0, -1, 0, 0)');
  await expect(page.locator('.player.far')).toContainText('Your turn');

  await app.button('Resign').click();
  await app.sheetButton('White').click();
  await expect(app.sheet()).toContainText('Black wins');
});

test('the latest game that is still going can be continued, though a newer one has ended', async ({ app, page }) => {
  await app.start('Friend');
  await app.play('e3e4');
  await page.goto('#/');
  await app.start();
  await app.button('Resign').click();
  await app.sheetButton('White').click();
  await page.goto('#/');
  await page.getByRole('link', { name: 'Continue your game' }).click();
  await expect(app.moves()).toHaveText(['e4']);
});
