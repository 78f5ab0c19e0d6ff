/** Prints how long a first sync takes in the browser, each way, and the size of a sync with nothing new. */
import { chromium, type Page } from '@playwright/test';
import { launchOptions, releaseProgram } from './built';
import { serve } from './serve';
import { winOver } from './wins';

const { variant, actions } = winOver('easy', 'makruk', 1, 40);
const server = await serve(releaseProgram);
const browser = await chromium.launch(launchOptions);

async function device(games: number): Promise<Page> {
  const page = await browser.newPage({ baseURL: server.address, locale: 'en', serviceWorkers: 'block' });
  await page.goto('/#/account');
  await page.getByRole('main').waitFor();
  const game = {
    version: 1,
    record: { variant, actions },
    player: 'white',
    opponent: { kind: 'friend' },
    plies: actions.length,
  };
  await page.evaluate(
    ([game, games]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('mekong');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('games', 'readwrite');
          for (let at = 0; at < games; at++)
            transaction.objectStore('games').put({ ...game, id: `g${at}`, createdAt: at, updatedAt: at }, `g${at}`);
          transaction.oncomplete = resolve;
        };
      }),
    [game, games] as const,
  );
  await page.reload();
  return page;
}

/** From the answer to signing in until the screen says that all is saved. */
async function secondsToSync(page: Page, action: string, name: string): Promise<string> {
  await page.getByRole('radio', { name: action }).check();
  await page.locator('[name=name]').fill(name);
  await page.locator('[name=password]').fill('correct horse');
  await Promise.all([page.waitForResponse(/accounts|sessions/), page.keyboard.press('Enter')]);
  const started = performance.now();
  if (action === 'Create account')
    await page.getByRole('button', { name: 'I have kept it' }).press('Enter', { timeout: 0 });
  await page.waitForFunction(() => document.body.textContent.includes('Everything is saved'), null, {
    polling: 20,
    timeout: 0,
  });
  return ((performance.now() - started) / 1000).toFixed(2);
}

async function idleSync(page: Page): Promise<string> {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const [response] = await Promise.all([
    page.waitForResponse('**/sync'),
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  ]);
  await page.waitForTimeout(3000);
  const sizes = await response.request().sizes();
  const [out, back] = [
    sizes.requestHeadersSize + sizes.requestBodySize,
    sizes.responseHeadersSize + sizes.responseBodySize,
  ];
  return `${out} bytes out and ${back} back, with headers. Returning to the app asked for ${asked.join(', ')}`;
}

for (const games of [2000, 20_000]) {
  const [old, fresh] = [await device(games), await device(0)];
  const up = await secondsToSync(old, 'Create account', `player ${games}`);
  const down = await secondsToSync(fresh, 'Sign in', `player ${games}`);
  await fresh.goto('#/games');
  await fresh.getByRole('button', { name: 'Select' }).press('Enter');
  await fresh.getByRole('button', { name: 'Select all' }).press('Enter');
  await fresh.getByRole('button', { name: `Delete (${games.toLocaleString('en')})` }).waitFor();
  console.log(
    `${games} games of ${actions.length} plies: ${up} s up, ${down} s down. With nothing new: ${await idleSync(fresh)}`,
  );
  await Promise.all([old.close(), fresh.close()]);
}
await browser.close();
await server.stop();
