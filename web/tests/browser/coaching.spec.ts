import { expect, test } from './app';

const FORK = 'r5k1/6s1/p4pp1/3N4/8/P4PP1/5SK1/8 b';
const opponent = { kind: 'computer', step: 2, seed: 1, engine: 1, ranked: false } as const;

test.use({ viewport: { width: 360, height: 560 } });

test('a beginner is told of pieces, leaps, refusals and blunders, and the board stays still', async ({ app, page }) => {
  const [help, board] = [page.locator('.piece-help'), page.getByRole('grid')];
  await app.open({ variant: 'ouk-casual' });
  const place = await board.boundingBox();
  expect(place?.width).toBe(360);
  await app.play('c1');
  await expect(help).toHaveText('Koul (bishop) moves one step, diagonally or straight ahead.');
  expect(await board.boundingBox()).toEqual(place);
  await app.play('c4');
  await expect(app.notice()).toHaveText('A bishop moves one step, diagonally or straight ahead.');
  await app.play('e6');
  await expect(app.notice()).toHaveText('That piece is Black’s, and White is to move.');
  await app.play('d1');
  await expect(help).toContainText('may leap like a knight');
  await page.waitForTimeout(1600);
  await app.play('d1 d1');
  await expect(help).toHaveText('Sdaach (king) moves one step in any direction.');

  await app.open({ variant: 'makruk', fen: FORK }, { opponent, player: 'black' });
  await app.button('Coach').click();
  await app.play('a8c8');
  await expect(app.sheet()).toContainText('It allows a fork: Ne7+ attacks two pieces and wins the rook.');
  expect(await board.boundingBox()).toEqual(place);
  await app.expectAccessible();
  await app.sheetButton('Think again').click();
  await app.play('g8f7');
  await expect(app.moves().first()).toHaveText('Kf7');
});

test('a lost game becomes a weak spot, with its lesson and a drill that then rests', async ({ app, page }) => {
  const record = { variant: 'makruk' as const, fen: FORK, actions: ['a8c8', 'd5e7', 'resign-black'] };
  await app.open(record, {
    record,
    opponent,
    player: 'black',
    plies: 2,
    outcome: { winner: 'white', reason: 'resignation' },
  });
  await page.goto('#/review/set/1/');
  await expect(page.locator('.feedback')).toContainText('It allows a fork');
  await expect(page.getByRole('link', { name: 'Lesson' })).toHaveAttribute('href', '#/lessons/fork');

  await page.goto('#/weak');
  await expect(page.getByRole('heading', { name: 'Forks' })).toBeVisible();
  await app.expectAccessible();
  await page.getByRole('link', { name: 'Practise 1 position' }).click();
  await app.play('g8f7');
  await app.button('Done').click();
  await expect(page.getByText('Done for today. More tomorrow.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Done for today. More tomorrow.')).toBeVisible();
});
