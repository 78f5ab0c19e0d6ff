import { execFileSync } from 'node:child_process';
import { program } from '../../tools/built';
import { expect, test, type App } from './app';

const letters = { king: 'k', rook: 'r' };

/** The position that a screen reader would find on a board with only kings and a rook. */
async function boardOf(app: App) {
  const cells = await app.page.getByRole('gridcell').evaluateAll((all) => all.map((cell) => cell.ariaLabel ?? ''));
  const letterOn = (square: string) => {
    const [, color, role] =
      /(White|Black).*\((king|rook)\)/.exec(cells.find((cell) => cell.startsWith(square)) ?? '') ?? [];
    const letter = role ? letters[role as keyof typeof letters] : '1';
    return color === 'White' ? letter.toUpperCase() : letter;
  };
  const ranks = Array.from('87654321', (rank) => Array.from('abcdefgh', (file) => letterOn(file + rank)).join(''));
  return `${ranks.join('/')} w`;
}

/** The legal moves in UCI, the best first, by the native program's tables. */
function rankedMoves(variant: string, fen: string) {
  const tables = ['--tables', test.info().outputPath()];
  execFileSync(program, ['table', 'build', 'KRvK', ...tables], { stdio: 'ignore' });
  const input = `setoption name UCI_Variant value ${variant}\nsetoption name MultiPV value 40\nposition fen ${fen}\ngo depth 1\n`;
  return [...execFileSync(program, ['uci', ...tables], { input, encoding: 'utf8' }).matchAll(/ pv (\S+)/g)].map(
    ([, uci = '']) => uci,
  );
}

const coach = (app: App) => app.page.getByRole('note', { name: 'Endgame coach' });
const feedback = (app: App) => app.page.locator('.feedback');

test('the coach says whether mate is in time, from a table that is made, kept and mended', async ({ app, page }) => {
  await app.open({ variant: 'makruk', fen: '8/8/8/4k3/8/7R/8/5K2 w' });
  await expect(coach(app)).toHaveText('Mate in 14, but White has 13 left: a draw.');
  await app.open({ variant: 'makruk-school', fen: '8/8/8/4k3/8/7R/8/5K2 w' });
  await expect(coach(app)).toHaveText('White mates in 14, with 2 moves to spare.');

  /** The stored table's size, before its last byte is cut off. */
  const damage = () =>
    page.evaluate(
      () =>
        new Promise<number>((resolve) => {
          const opening = indexedDB.open('mekong-tables');
          opening.onsuccess = () => {
            const store = opening.result.transaction('tables', 'readwrite').objectStore('tables');
            const reading = store.get('KRvK') as IDBRequest<Uint8Array>;
            reading.onsuccess = () => store.put(reading.result.slice(0, -1), 'KRvK');
            store.transaction.oncomplete = () => resolve(reading.result.length);
          };
        }),
    );
  const size = await damage();
  await page.reload();
  await expect(coach(app)).toContainText('mates in 14');
  expect(await damage()).toBe(size);
});

test('the coach gives the limit before a capture, and keeps out of ranked games', async ({ app }) => {
  const record = { variant: 'makruk', fen: '4k3/8/8/n7/8/8/8/R1S1K1N1 w' } as const;
  await app.open(record);
  await expect(coach(app)).toHaveText('Rxa5 starts a count to 16: 11 moves to mate.');
  await app.open(record, { opponent: { kind: 'computer', step: 1, level: 'easy', seed: 1, engine: 1, ranked: true } });
  await expect(app.page.locator('.player.near')).toHaveText('You');
});

test('analysis lists every move’s result, and says what it assumes', async ({ app, page }) => {
  await app.open({ variant: 'makruk', fen: 'm3k3/8/4K3/8/8/8/8/R7 w' });
  await app.button('More').click();
  await app.sheetButton('Analyse').click();
  const results = page.getByRole('list', { name: 'Every move’s result' }).getByRole('button');
  await expect(results.first()).toHaveText('Rxa8# Mate in 1');
  await expect(results).toHaveCount(19);
  await expect(coach(app)).toContainText('If a board count starts after this move');
});

test('the trainer shows a slip at once, and keeps a stage that is passed without help', async ({ app, page }) => {
  await page.goto('#/endgames');
  await app.choose('Khmer count');
  await page.getByRole('link', { name: /^One rook/ }).click();
  await expect(app.count()).toContainText('12 moves left');
  for (const moves of [2, 1]) {
    await expect(feedback(app)).toContainText(`Mate in ${moves}, with 10 moves to spare.`);
    await expect(app.button('Hint')).toBeEnabled();
    await app.play(rankedMoves('ouk', await boardOf(app))[0] ?? '');
  }
  await expect(feedback(app)).toContainText('Stage 1 is passed!');
  // Hint takes the place of Next stage.
  await app.doubleTap(app.button('Next stage'), () => expect(app.button('Hint')).toBeEnabled(), 1 / 6);
  await expect(feedback(app)).toContainText('to spare.');

  await app.choose('5');
  await expect(feedback(app)).toContainText('Mate in 12, with no move to spare.');
  const before = await boardOf(app);
  await app.play(rankedMoves('ouk', `${before} - 30 7 1`).at(-1) ?? '');
  await expect(feedback(app)).toContainText(/(mate takes \d+ moves, and you have 12|cannot be forced)\. Play /);
  expect(await boardOf(app)).toBe(before);

  await page.goto('#/guide/mates');
  await expect(page.getByRole('table')).toBeVisible();
  await page.goBack();
  await expect(feedback(app)).toContainText('Play ');
  expect(await boardOf(app)).toBe(before);

  await page.goto('#/endgames');
  await page.reload();
  await expect(page.getByRole('link', { name: /^One rook.*1 of 5/ })).toBeVisible();
});
