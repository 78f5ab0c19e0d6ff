import { readFileSync } from 'node:fs';
import { viewPosition } from '../../src/platform/rules';
import '../../tools/rules';
import { expect, test, type App } from './app';

const feedback = (app: App) => app.page.locator('.feedback');
const tree = (app: App) => app.page.getByRole('group', { name: 'Moves' });
const ranked = { kind: 'computer', step: 1, level: 'easy', seed: 1, engine: 1, ranked: true } as const;

test('a review names the blunder, its reason and a better move, and takes another try', async ({ app, page }) => {
  await app.open({ variant: 'makruk' });
  await app.play('e3e4 c6c5 b1d2 b8c6 g1e2 d6d5 d2c4 d5c4');
  await app.button('Resign').click();
  await app.sheetButton('White').click();
  await app.sheet().getByRole('link', { name: 'Review' }).click();
  await expect(page.getByText(/^Accuracy: White \d+% · Black \d+%$/)).toBeVisible();
  await app
    .moves()
    .filter({ hasText: /^Nc4\?/ })
    .click();
  await expect(feedback(app)).toContainText(/It leaves the knight on c4 to be taken by dxc4\. \S+ was better\./);
  await expect(page.getByRole('slider')).toHaveValue('7');
  const isDotted = (lines: Element[]) => lines.map((line) => getComputedStyle(line).strokeDasharray !== 'none');
  await expect.poll(() => page.locator('.cg-shapes line').evaluateAll(isDotted)).toEqual([true, true, false]);

  await page.getByRole('link', { name: 'Try again' }).click();
  await app.play('d2c4');
  await expect(feedback(app)).toContainText('It leaves the knight on c4 to be taken by dxc4. Try another.');
  await expect(app.square('d2')).toHaveAccessibleName(/knight/);
  await app.play('f1f2');
  await expect(feedback(app)).toContainText('that is a good move');
  await page.goBack();
  await expect(page.getByRole('slider')).toHaveValue('7');
});

test('an analysis has lines, variations and comments, and is saved as one works', async ({ app, page }) => {
  await page.goto('#/analysis');
  await app.button('New study').click();
  await expect(page.getByRole('list', { name: 'Best lines' }).getByRole('button')).toHaveCount(3);
  await app.play('e3e4');
  await page.keyboard.type('d4\n', { delay: 60 });
  await expect(app.sheet().getByRole('alert')).toHaveText('That move is not possible here.');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('5\n');
  await app.button('Previous move').click();
  await app.play('c6c5');
  await app.button('Comment on this move').click();
  await page.getByRole('textbox', { name: 'Comment' }).fill('ល្អ');
  await app.choose('!\\?');
  await app.expectAccessible();
  await app.sheetButton('Make main line').click();
  await expect(tree(app)).toHaveText('1.e4c5!?ល្អ1…d5');
  await expect(page).toHaveURL(/\/1\/white$/);

  await page.reload();
  await expect(tree(app).locator('[aria-current]')).toHaveText('c5!?');
  await page.keyboard.press('ArrowDown');
  await app.button('Comment on this move').click();
  await app.sheetButton('Delete from here').click();
  await app.button('Undo').click();
  await expect(tree(app)).toContainText('d5');
  await app.button('Comment on this move').click();
  await app.sheetButton('Delete from here').click();
  await app.button('Draw arrows').click();
  await app.play('b1d2');
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: /^Analysis board/ }).click();
  await expect(tree(app)).toHaveText('1.e4c5!?ល្អ');
  await app.button('Previous move').click();
  await expect(page.locator('.cg-shapes line[stroke="#173f8f"]')).toHaveCount(1);
});

test('analysing a ranked game warns first, by its menu or by way of the editor', async ({ app, page }) => {
  const isRanked = async () =>
    (await app.stored()).map(({ opponent }) => opponent.kind === 'computer' && opponent.ranked);
  const fen = '4k3/R7/7p/8/8/8/8/1R2K3 w';
  await app.open({ variant: 'makruk', fen }, { opponent: ranked, plies: 20 });
  await page.goto(`#/editor/makruk/${encodeURIComponent(fen)}`);
  await app.button('Analyse').click();
  await expect(page.getByRole('alert')).toContainText('makes it unranked');
  await expect(page.getByRole('list', { name: 'Best lines' })).toHaveCount(0);
  await app.play('b1b2');
  await expect(page.getByRole('alert')).toContainText('makes it unranked');

  await page.goto('#/game/set');
  await app.button('More').click();
  await app.sheetButton('Analyse').click();
  await expect(app.sheet()).toContainText('makes it unranked');
  expect(await isRanked()).toEqual([true]);
  await app.sheetButton('Analyse').click();
  await expect(page.getByRole('button', { name: /^#1 Rb8#/ })).toBeVisible();
  await expect.poll(isRanked).toEqual([false]);
});

test('a missed puzzle lowers the rating and comes back until it is solved', async ({ app, page }) => {
  const lines = readFileSync(new URL('../../src/chess/puzzles/puzzles.txt', import.meta.url), 'utf8').split('\n');
  /** The solution of the puzzle on the board, found by the squares that its pieces stand on. */
  const solution = async () => {
    await expect(app.button('Hint')).toBeEnabled();
    const cells = await page.getByRole('gridcell').evaluateAll((all) => all.map((cell) => cell.ariaLabel ?? ''));
    const shown = cells
      .filter((cell) => cell.includes(','))
      .map((cell) => cell.slice(0, 2))
      .sort()
      .join();
    const fits = (line: string) => {
      const [fen = '', actions = ''] = line.split(';');
      const { pieces } = viewPosition({ variant: 'ouk-casual', fen, actions: actions.split(' ') }, 1);
      return (
        pieces
          .map(({ square }) => square)
          .sort()
          .join() === shown
      );
    };
    return (
      lines
        .filter((line) => line.includes('mate-1'))
        .find(fits)
        ?.split(/[; ]/)[3] ?? ''
    );
  };

  await page.goto('#/puzzles/mate-1');
  await app.play(await solution());
  await expect(feedback(app)).toContainText('Solved!');
  await expect(page.locator('.puzzle-change')).toContainText('+');
  const change = await page.locator('.puzzle-change').textContent();
  await app.button('Analyse').click();
  await expect(tree(app)).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(feedback(app)).toContainText('Solved!');
  await expect(page.locator('.puzzle-change')).toHaveText(change ?? '');

  await app.button('Next puzzle').click();
  const missed = await solution();
  await app.button('Hint').click();
  await expect(page.locator('.puzzle-change')).toContainText('−');
  await page.goto('#/puzzles');
  await page.reload();
  await page.getByRole('link', { name: 'Another try 1' }).click();
  expect(await solution()).toBe(missed);
  await app.play(missed);
  await app.button('Next puzzle').click();
  await expect(page.getByRole('link', { name: /^Mate in 1 2\// })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Another try/ })).toHaveCount(0);
});
