import { expect, test } from './app';

const looks = [
  { locale: 'km-KH', colorScheme: 'dark' },
  { locale: 'th-TH', colorScheme: 'light' },
  { locale: 'en-GB', colorScheme: 'dark' },
] as const;

for (const look of looks) {
  test.describe(() => {
    test.use(look);

    test(`every screen fits a phone and passes axe: ${look.locale}, ${look.colorScheme}`, async ({ app, page }) => {
      const check = async () => {
        await expect(app.status()).toBeVisible();
        await app.expectAccessible();
      };
      await expect(page.locator('html')).toHaveAttribute('lang', look.locale.slice(0, 2));
      await check();

      await app.open({ variant: 'makruk', fen: '4k3/4m3/8/8/8/8/8/R3K3 b' });
      await page.locator('.count button').click();
      await app.play('e8d8');
      await page.locator('.player > .icon-button').waitFor();
      await check();
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);

      for (const screen of [
        'journey',
        'awards',
        'games',
        'settings',
        'leaderboard',
        'account',
        'guide',
        'guide/pieces',
        'guide/mates',
        'puzzles',
        'puzzles/daily',
        'endgames',
        'analysis',
      ]) {
        await page.goto(`#/${screen}`);
        await page.locator('.loading').waitFor({ state: 'detached' });
        await check();
      }

      await page.getByRole('button').click();
      await page.locator('.lines button').first().click();
      await check();
      await page.goto('#/endgames/KRvK');
      await page.locator('.feedback').waitFor();
      await check();
      const record = { variant: 'makruk', fen: '4k3/R7/7p/8/8/8/8/1R2K3 w', actions: ['a7a1', 'draw'] };
      await app.store('set', { ...(await app.stored())[0], record, outcome: { reason: 'agreement' } });
      await page.goto('#/review/set/1');
      await page.reload();
      await page.getByRole('slider').waitFor();
      await check();
    });
  });
}

// The other tests check these in the other theme, or not at all.
for (const [look, screens] of [
  [looks[0], ['import', 'together/invite', 'together/host', 'tournaments', 'tournaments/new', 'game/missing']],
  [looks[1], ['learn', 'lessons', 'lessons/fork', 'together', 'together/host', 'ratings', 'tournaments', 'editor']],
] as const) {
  test.describe(() => {
    test.use(look);

    test(`so do the other screens and a game’s sheets: ${look.locale}, ${look.colorScheme}`, async ({ app, page }) => {
      for (const screen of screens) {
        await page.goto(`#/${screen}`);
        await page.locator('.loading').waitFor({ state: 'detached' });
        await expect(app.status()).toBeVisible();
        await app.expectAccessible();
      }

      await app.open({ variant: 'makruk', fen: '4k3/R7/7p/8/8/8/8/1R2K3 w' });
      for (const openSheet of [
        () => page.locator('.title-bar button').click(),
        () => page.locator('.actions button').last().click(),
        () => page.keyboard.press('R'),
        () => app.play('b1b8'),
      ]) {
        await page.keyboard.press('Escape');
        await expect(app.sheet()).toBeHidden();
        await openSheet();
        await expect(app.sheet()).toBeVisible();
        await app.expectAccessible();
      }
      const tops = await app
        .sheet()
        .locator('.buttons > *')
        .evaluateAll((all: HTMLElement[]) => all.map((one) => one.offsetTop));
      expect(tops, 'the result’s buttons fit one line').toEqual([tops[0], tops[0], tops[0]]);
    });
  });
}

test('the guide follows the chosen game, and its lines can be stepped through', async ({ app, page }) => {
  await page.goto('#/guide/pieces');
  await expect(page.getByRole('heading', { name: 'Sdaach' })).toBeVisible();
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'How to play' }).click();
  await expect(app.status()).toHaveText('How to play');
  await app.choose('Makruk');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(app.status()).toHaveText('Learn');
  await page.goto('#/guide/pieces');
  await expect(page.getByRole('heading', { name: 'Khun' })).toBeVisible();

  await page.goto('#/guide/opening');
  await app.button('Next move').first().click();
  await expect(page.getByRole('img', { name: /White Bia \(pawn\) e4/ }).first()).toBeVisible();
});

test('the page’s title follows the screen, the turn and the language', async ({ app, page }) => {
  await expect(page).toHaveTitle('Mekong: Ouk Chatrang and Makruk');
  await app.start('Friend');
  await app.play('e3e4');
  await expect(page).toHaveTitle('Black to move · Mekong');
  await page.goto('#/settings');
  await expect(page).toHaveTitle('Settings · Mekong');
  await app.choose('ไทย');
  await expect(page).toHaveTitle(/^\p{Script=Thai}+ · Mekong$/u);
  await page.goto('#/');
  await expect(page).toHaveTitle('Mekong: หมากรุกไทยและหมากรุกเขมร');
});

test('messages that fail to download say so, and come at another try', async ({ app, page, context }) => {
  const alert = page.getByRole('alert');
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(app.status()).toHaveText('Settings');
  await context.route('**/*.json', (route) => route.abort());
  await page.getByRole('radio', { name: 'ไทย' }).click();
  await expect(alert).toContainText('That language could not be downloaded.');
  await app.expectAccessible();
  await page.getByRole('link', { name: 'Learn' }).click();
  const part = alert.filter({ hasText: 'could not be loaded' });
  await expect(part).toBeVisible();

  await page.evaluate(() => (document.body.id = 'not-reloaded'));
  await context.unrouteAll();
  await part.getByRole('button', { name: 'Try again' }).click();
  await expect(app.status()).toHaveText(/^\p{Script=Thai}/u);
  await expect(alert).toHaveCount(0);
  await expect(page.locator('body')).toHaveId('not-reloaded');
});
