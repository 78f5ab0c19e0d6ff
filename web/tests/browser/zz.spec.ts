import { writeFileSync } from 'node:fs';
import { expect, test } from './app';
const FORK = 'r5k1/6s1/p4pp1/3N4/8/P4PP1/5SK1/8 b';
const opponent = { kind: 'computer', step: 2, seed: 1, engine: 1, ranked: false } as const;
test.use({ viewport: { width: 360, height: 560 }, deviceScaleFactor: 1 });
for (const [language, theme] of [
  ['km', 'light'],
  ['th', 'dark'],
] as const)
  test('shots ' + language, async ({ app, page }) => {
    test.setTimeout(200_000);
    let n = 10;
    const shot = async () => {
      await page.waitForTimeout(350);
      await page.screenshot({ path: `/tmp/coach/s-${language}-${n++}.png` });
    };
    await page.evaluate((s) => localStorage.setItem('mekong.settings', JSON.stringify({ version: 1, ...s })), {
      language,
      theme,
    });
    await app.open({ variant: 'ouk-casual' }, { opponent });
    await app.play('b1');
    await shot();
    await app.play('d1');
    await shot();
    await app.play('a1a5');
    await shot();
    await app.open({ variant: 'makruk', fen: FORK }, { opponent, player: 'black' });
    await page.locator('.actions [aria-pressed]').click();
    await app.play('a8c8');
    await expect(app.sheet()).toBeVisible();
    await shot();
    const base = {
      version: 1,
      createdAt: 1,
      updatedAt: 1,
      opponent,
      outcome: { winner: 'white', reason: 'resignation' },
      player: 'black',
    };
    await app.store('a', {
      ...base,
      id: 'a',
      plies: 2,
      record: { variant: 'makruk', fen: FORK, actions: ['a8c8', 'd5e7', 'resign-black'] },
    });
    await app.store('b', {
      ...base,
      id: 'b',
      plies: 8,
      player: 'white',
      outcome: { winner: 'black', reason: 'resignation' },
      record: { variant: 'makruk', actions: 'e3e4 c6c5 b1d2 b8c6 g1e2 d6d5 d2c4 d5c4 resign-white'.split(' ') },
    });
    await page.goto('#/review/a/1/');
    await page.reload();
    await expect(page.locator('.lesson-link')).toBeVisible({ timeout: 30000 });
    await shot();
    await page.goto('#/weak');
    await expect(page.locator('.weak-row')).toHaveCount(2, { timeout: 30000 });
    await shot();
    await page.locator('.weak-top .primary').click();
    await expect(page.locator('.weak-count')).toBeVisible();
    await shot();
    await page.locator('.stage-actions button').click();
    await shot();
    if (language === 'km')
      writeFileSync(
        '/tmp/coach/reviews.json',
        JSON.stringify({ reviews: await app.storedIn('reviews'), now: Date.now() }),
      );
    await page.goto('#/puzzles');
    await expect(page.locator('.themes').first()).toBeVisible();
    await shot();
    await app.expectAccessible();
    await page.clock.install();
    await page.goto('#/run');
    await expect(page.locator('.run-card')).toBeVisible();
    await shot();
    await page.locator('.button.primary').click();
    await page.waitForTimeout(900);
    await shot();
    await app.expectAccessible();
    await page.clock.runFor(181000);
    await shot();
    await page.goto('#/endgames');
    await page.getByRole('link').last().scrollIntoViewIfNeeded();
    await shot();
    if (language === 'km') {
      await page.goto('#/endgames/KMMMvK');
      await expect(page.locator('.feedback')).toBeVisible({ timeout: 90000 });
      await shot();
      await app.open({ variant: 'makruk', fen: '7k/8/8/8/8/8/8/KMMM4 w' });
      await expect(page.locator('.coach strong')).toBeVisible({ timeout: 30000 });
      await shot();
    }
  });
