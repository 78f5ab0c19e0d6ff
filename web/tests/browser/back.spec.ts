import { expect, test, type App } from './app';

const link = ({ page }: App, name: string | RegExp) => page.getByRole('link', { name });
const scrolled = ({ page }: App) => page.evaluate(() => Math.round(scrollY));

test('Back finds a list and a study as they were left', async ({ app, page }) => {
  await test.step('a topic, by the arrow', async () => {
    await page.setViewportSize({ width: 360, height: 400 });
    await page.goto('#/guide');
    const last = page.getByRole('main').getByRole('listitem').last().getByRole('link');
    await last.scrollIntoViewIfNeeded();
    const place = await scrolled(app);
    expect(place).toBeGreaterThan(0);
    await last.press('Enter');
    await expect(page.getByRole('article')).toBeVisible();
    expect(await scrolled(app)).toBe(0);
    await link(app, 'Back').click();
    await expect.poll(() => scrolled(app)).toBe(place);
    await expect(last).toBeFocused();
    await page.setViewportSize({ width: 360, height: 640 });
  });

  await test.step('a searched and lengthened list, and the editor of a position in it', async () => {
    const games = Array.from({ length: 45 }, (_, at) => `[White "${at < 40 ? 'Dara' : 'Mali'} ${at}"]\n\n1. e4 d5 *`);
    await page.goto('#/import');
    await page.getByRole('textbox').fill(games.join('\n\n'));
    await app.button('Import').click();
    await expect(page.getByRole('status')).toContainText('45 games');
    await page.goto('#/analysis');
    await page.getByRole('searchbox').fill('dara');
    await app.button('Show more').click();
    await link(app, /^Dara/).nth(39).scrollIntoViewIfNeeded();
    const place = await scrolled(app);
    await link(app, /^Dara/).nth(39).click();

    await app.button('Previous move').click();
    await app.button('More').click();
    await app.sheetButton('Edit the position').click();
    await expect(app.button('Analyse')).toBeVisible();
    await link(app, 'Back').click();
    await expect(page.getByRole('group', { name: 'Moves' }).locator('[aria-current]')).toHaveText('1.e4');

    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('dara');
    await expect(link(app, /^Dara/)).toHaveCount(40);
    await expect.poll(() => scrolled(app)).toBe(place);
  });

  await test.step('a screen that was opened by a link leads up, and never down again', async () => {
    const topic = new URL('#/guide/pieces', page.url()).href;
    await page.goto('about:blank');
    await page.goto(topic);
    await link(app, 'Back').click();
    await expect(app.status()).toHaveText('How to play');
    await link(app, 'Back').click();
    await expect(app.status()).toHaveText('Learn');
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });
});
