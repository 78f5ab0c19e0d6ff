import type { SavedGame } from '../../src/data/games/saved';
import { expect, test, type App } from './app';

/** White's knight mates with the next move. */
const beforeMate = 'g1e2 b8d7 e2f4 g8e7 a3a4 f8f7 f4e6 h8f8'.split(' ');

/** Puts these moves into the newest game. */
async function skipTo(app: App, count: number, actions: string[], rest: Partial<SavedGame> = {}) {
  await expect.poll(() => app.stored()).toHaveLength(count);
  const game = (await app.stored()).at(-1);
  await app.store(game?.id ?? '', { ...game, record: { variant: 'makruk', actions }, plies: actions.length, ...rest });
  await app.page.reload();
}

test.use({ viewport: { width: 360, height: 560 } });

test('a first win is one tap away, stays in view, earns a board and leads on', async ({ app, page }) => {
  await expect(page.getByRole('link', { name: 'first lesson' })).toBeInViewport();
  await app.button('Play Snail').click();
  await skipTo(app, 1, beforeMate);
  await app.play('e6g7');
  await expect(app.sheet().getByRole('img', { name: '3 stars' })).toBeVisible();
  await expect(app.sheet().getByRole('link').first()).toHaveText(/A new board!.*First win.*Fine rider.*Goal met/);
  await expect(page.locator('.petals')).toBeHidden();
  const gap = async () => {
    const [board, sheet] = [await page.locator('.game > .board').boundingBox(), await app.sheet().boundingBox()];
    return board && sheet && Math.min(board.y, sheet.y - board.y - board.height);
  };
  await expect.poll(gap).toBeGreaterThan(0);
  await app.expectAccessible();

  await app.sheetButton('Next: Mudskipper').click();
  await expect(page.locator('.player.far')).toContainText('Mudskipper');
  await page.goBack();
  await app.options();
  await expect(app.sheet()).toContainText('Mudskipper');
  await app.sheetButton('Close').click();
  await page.getByRole('link', { name: 'Map: 2 of 24' }).click();
  await expect(page.getByRole('button', { name: 'Snail 3 stars' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Mudskipper.*Next/ })).toBeInViewport();
  await app.expectAccessible();
  await page.getByRole('link', { name: 'Goal and prizes' }).click();
  await expect(page.getByRole('button', { name: /^Spire/ })).toBeDisabled();
  await page.getByRole('button', { name: /^Bamboo/ }).click();
  await app.expectAccessible();

  await page.goto('#/journey');
  await page.getByRole('button', { name: /^Tiger/ }).click();
  await app.sheetButton('Play Tiger').click();
  await expect(page.locator('.board')).toHaveAttribute('data-look', 'bamboo');
  await app.play('e3e4');
  await expect(app.moves()).toHaveCount(2);
});

test('a second loss offers a gentler opponent, and the move that mattered can be tried again', async ({
  app,
  page,
}) => {
  for (const games of [1, 2]) {
    await page.goto('#/play/7');
    // White's rook takes a guarded pawn.
    await skipTo(app, games, 'a3a4 b6b5 a4b5 c6b5 a1a6 b8a6'.split(' '));
    await app.button('Resign').click();
    await app.sheetButton('Resign').click();
    await expect(app.sheet()).toContainText('Gecko wins');
    await expect(app.sheetButton('A gentler game: Snail')).toHaveCount(games - 1);
  }
  await expect(app.sheet()).toContainText('The move that mattered: Rxa6');
  await expect(app.sheet().getByRole('link', { name: 'A lesson for it' })).toBeVisible();
  await app.expectAccessible();
  await app.sheet().getByRole('link', { name: 'Try it again' }).click();
  await expect(page.locator('.feedback')).toContainText('White played Rxa6');
});
