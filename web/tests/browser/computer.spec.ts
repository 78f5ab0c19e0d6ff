import { execFileSync } from 'node:child_process';
import { program } from '../../tools/built';
import { pinnedTurns, playInBrowser } from '../../tools/pinned';
import { expect, test, type App } from './app';

/** What the native program would play, at a level or else at full strength. */
function nativeMove(actions: string[], options = '') {
  const input = `${options}position startpos moves ${actions.join(' ')}\ngo nodes 30000\n`;
  return /bestmove (\S+)/.exec(execFileSync(program, ['uci'], { input, encoding: 'utf8' }))?.[1] ?? '';
}

async function storedGame(app: App) {
  await expect.poll(() => app.stored()).toHaveLength(1);
  const [game] = await app.stored();
  if (game?.opponent.kind !== 'computer') throw new Error('not a game against the computer');
  return { ...game, opponent: game.opponent };
}

test('a win over Easy scores, and every reply is the native engine’s', async ({ app, page }) => {
  // A fixed seed makes it the same game every time.
  await page.addInitScript(() =>
    Object.assign(crypto, { getRandomValues: (numbers: Uint32Array) => numbers.fill(123456789) }),
  );
  await page.reload();
  await app.start();
  const { seed } = (await storedGame(app)).opponent;
  const easy = `setoption name Level value easy\nsetoption name Seed value ${seed}\n`;
  const actions: string[] = [];
  while (!(await app.moves().allTextContents()).at(-1)?.endsWith('#')) {
    actions.push(nativeMove(actions));
    await app.play(actions.at(-1) ?? '');
    const reply = nativeMove(actions, easy);
    if (reply !== '(none)') actions.push(reply);
    await app.expectStored(actions.join(' '));
  }

  await expect(app.sheet()).toContainText('You win!');
  await expect(app.sheet().getByRole('img', { name: '10 points' })).toBeVisible();
  await page.getByRole('link', { name: 'New game' }).click();
  await page.reload();
  await expect(page.getByRole('definition')).toHaveText(['10', `Easy in ${(actions.length + 1) / 2} moves`]);
});

test('a hint says first that it makes the game unranked, and the win then earns nothing', async ({ app, page }) => {
  const opponent = { kind: 'computer', step: 7, level: 'expert', seed: 1, engine: 1, ranked: true } as const;
  await app.open({ variant: 'makruk', fen: '4k3/R7/7p/8/8/8/8/1R2K3 w' }, { opponent });
  await app.button('Hint').click();
  await expect(app.sheet()).toContainText('unranked');
  await app.sheetButton('Cancel').click();
  expect((await storedGame(app)).opponent.ranked).toBe(true);

  await app.button('Hint').click();
  await app.sheetButton('Hint').click();
  await expect(app.notice()).toHaveText('Try Rb8#.');
  await app.play('b1b8');
  await expect(app.sheet()).toContainText('earns no points');
  await page.goto('#/');
  await expect(page.getByRole('definition')).toHaveText(['0', 'None yet']);
});

test('as Black, a take-back asks first and removes both moves; a draw is declined', async ({ app }) => {
  await app.start('Normal', 'Black');
  await expect(app.moves()).toHaveCount(1);
  await expect(app.button('Take back')).toBeDisabled();
  await app.play('h6h5');
  await expect(app.moves()).toHaveCount(3);
  await app.button('Take back').click();
  await expect(app.sheet()).toContainText('unranked');
  await app.sheetButton('Take back').click();
  await expect(app.moves()).toHaveCount(1);
  await expect.poll(async () => (await storedGame(app)).opponent.ranked).toBe(false);

  await app.button('Draw').click();
  await app.sheetButton('Draw').click();
  await expect(app.notice()).toHaveText('The computer plays on.');
});

test('the computer counts when it stands worse', async ({ app }) => {
  const opponent = { kind: 'computer', step: 4, level: 'normal', seed: 1, engine: 1, ranked: false } as const;
  await app.open({ variant: 'makruk', fen: '8/8/3sk3/8/8/8/8/RN2KS1R b' }, { opponent });
  await expect(app.count()).toContainText('Black counts · Board count');
  await expect(app.button('Accept draw')).toBeVisible();
});

test('practice goes up to Sian, is unranked, and the choice is remembered', async ({ app, page }) => {
  await app.options();
  await app.choose('Journey', 'Black');
  await page.getByRole('slider').press('End');
  await page.reload();
  await app.options();
  await app.start();
  await expect(page.locator('.player.far')).toHaveText('SianUnranked');
  await expect(app.moves()).toHaveCount(1);
});

test('an engine that fails to load says so, and can be tried again', async ({ app, page, context }) => {
  await context.route('**/*.mknn', (route) => route.abort());
  await page.reload();
  await app.start('Black');
  await expect(page.getByRole('alert')).toContainText('The computer stopped working');
  await context.unrouteAll();
  await app.button('Try again').click();
  await expect(app.moves()).toHaveCount(1);
});

test('a hint that fails costs no points', async ({ app, page, context }) => {
  await context.route('**/*.mknn', (route) => route.abort());
  await page.reload();
  await app.start();
  await app.button('Hint').click();
  await app.sheetButton('Hint').click();
  await expect(app.notice()).toContainText('stopped working');
  await expect(page.locator('.player.far')).toHaveText('FrogEasy');
});

test('the browser plays the native program’s moves for the same seed', async ({ app }) => {
  const turns = await playInBrowser(app.page, pinnedTurns);
  expect(turns.map(({ actions }) => actions)).toEqual(pinnedTurns.map(({ actions }) => actions));
});
