/** What old phones, iOS and other apps' browsers need, as far as Chromium can pose as them. */
import { App, downloaded, expect, test } from './app';
import { paceTaps } from './taps';

const IOS_15 = 'Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) AppleWebKit/605.1.15 Version/15.6 Safari/604.1';
const FACEBOOK = 'Mozilla/5.0 (Linux; Android 9; wv) AppleWebKit/537.36 Chrome/120.0 Mobile [FB_IAB/FB4A;FBAV/450.0]';

async function win(app: App) {
  await app.open({ variant: 'makruk', fen: 'k7/8/1K6/8/8/8/8/7R w' });
  await app.play('h1h8');
  await expect.poll(async () => (await app.stored())[0]?.outcome?.winner).toBe('white');
  await app.page.goto('#/');
}

test('without what Safari 15.0 and Chrome 85 lack, tabs follow each other and sheets work', async ({
  app,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    const lacking: [object, ...string[]][] = [
      [window, 'BroadcastChannel', 'structuredClone', 'requestIdleCallback'],
      [HTMLDialogElement.prototype, 'showModal', 'close'],
      [Array.prototype, 'at'],
      [Object, 'hasOwn'],
    ];
    for (const [owner, ...names] of lacking) for (const name of names) Reflect.deleteProperty(owner, name);
  });
  await app.open({ variant: 'makruk' });
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.square('a1')).toBeVisible();
  await app.play('e3e4 d6d5');
  await expect(other.moves()).toHaveCount(2);

  for (const leave of [() => page.keyboard.press('Escape'), () => page.touchscreen.tap(180, 120)]) {
    await app.button('Resign').click();
    await expect(app.sheet()).toHaveAttribute('aria-modal', 'true');
    await leave();
    await expect(app.sheet()).toBeHidden();
    await expect(app.button('Resign')).toBeFocused();
  }
  await app.button('Resign').click();
  await app.sheetButton('White').click();
  await expect(other.page.locator('.ending')).toContainText('resign');
});

test('a browser below the floor is told what is needed, in three languages', async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'WebAssembly'));
  await page.reload();
  await expect(page.getByText('Chrome 85').filter({ visible: true })).toHaveCount(3);
  await expect(app.page.locator('#app')).toBeEmpty();
});

test.describe('on iOS 15', () => {
  test.use({ userAgent: IOS_15, permissions: ['clipboard-read', 'clipboard-write'] });

  test('a first win brings the steps to install, once, and the installed app takes the games', async ({
    app,
    page,
    browser,
    server,
  }) => {
    const offer = page.getByRole('link', { name: /Install Mekong/ });
    await expect(page.getByRole('navigation')).toBeVisible();
    await expect(offer).toBeHidden();
    await win(app);
    await offer.click();
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await app.button('Copy my progress').click();
    await app.expectAccessible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto('#/');
    await page.reload();
    await expect(page.getByRole('navigation')).toBeVisible();
    await expect(page.locator('.keep-notice')).toBeHidden();

    const installed = new App(await browser.newPage({ userAgent: IOS_15 }));
    await installed.page.addInitScript(paceTaps);
    await installed.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await installed.page.goto(server);
    await installed.page.getByRole('link', { name: /Bring your progress/ }).click();
    await installed.page.getByRole('textbox').fill(copied.slice(0, -20));
    await expect(installed.page.getByRole('alert')).toContainText('cut short');
    await installed.page.getByRole('textbox').fill(copied);
    await installed.button('Add it here').click();
    await installed.expectStored('h1h8');
    await installed.page.close();
  });
});

test('storage that may be cleared is mentioned once, and the browser’s offer is kept for a win', async ({
  app,
  page,
}) => {
  await win(app);
  await page.getByRole('link', { name: /may delete your progress/ }).click();
  await expect(page.getByRole('link', { name: /Use an account/ })).toBeVisible();
  expect(String(await downloaded(page.getByRole('button', { name: /Save a backup/ })))).toContain('h1h8');
  await page.goBack();
  await expect(page.locator('.keep-notice')).toBeHidden();

  await page.evaluate(() => {
    const prompt = () => Promise.resolve((document.body.id = 'Prompted'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('link', { name: /Install Mekong/ }).click();
  await app.button('Install Mekong').click();
  await expect(page.locator('body')).toHaveId('Prompted');
});

test.describe('inside Facebook', () => {
  test.use({ userAgent: FACEBOOK });

  test('a download gives way to a copy, and a link takes the games out', async ({ app, page, browser, server }) => {
    await win(app);
    await page.getByRole('link', { name: /your own browser/ }).click();
    await page.getByRole('button', { name: /Save a backup/ }).click();
    await expect(app.sheetButton('Copy it as text')).toBeEnabled();
    const intent = await app.sheet().getByRole('link', { name: 'Open in the browser' }).getAttribute('href');
    await app.expectAccessible();
    const [, address] = /^intent:(.*)#Intent;scheme=http;end$/.exec(intent ?? '') ?? [];

    const own = new App(await browser.newPage());
    await own.page.goto(`http:${address ?? ''}`);
    await expect(own.page.getByText('1 game')).toBeVisible();
    await own.expectStored();
    await own.button('Add it here').click();
    await own.expectStored('h1h8');
    await expect(own.page).toHaveURL(`${server}#/`);
    await own.page.close();
  });
});

test('the screen stays on while a clock runs, and sound comes back after an interruption', async ({ app, page }) => {
  await page.addInitScript(() => {
    const seen = { locks: 0, contexts: [] as AudioContext[] };
    const request = () => Promise.resolve((seen.locks++, { release: () => seen.locks-- }));
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    class Watched extends AudioContext {
      readonly number = seen.contexts.push(this);
    }
    Object.assign(window, { seen, AudioContext: Watched });
  });
  const start = { white: 600_000, black: 600_000 };
  const clock = { start, left: start, increment: 0, past: [] };
  await app.open({ variant: 'makruk' }, { opponent: { kind: 'friend', clock } });
  await app.play('e3e4 d6d5');
  await expect.poll(() => page.evaluate('seen.locks')).toBe(1);
  await page.evaluate("Object.defineProperty(seen.contexts[0], 'state', { value: 'interrupted' })");
  await app.play('b1d2');
  await expect.poll(() => page.evaluate('seen.contexts[1]?.state')).toBe('running');
  await page.goto('#/');
  await expect.poll(() => page.evaluate('seen.locks')).toBe(0);
});
