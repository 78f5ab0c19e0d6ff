/** Takes the manual's screenshots, in `docs`, from the program that was last built for the tests. */
import { chromium, type Browser, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { launchOptions, program } from './built';
import { serve } from './serve';

const PHONE = { width: 360, height: 640 };
/** In milliseconds. It is also longer than a double tap. */
const SETTLING = 900;

const [server, browser] = await Promise.all([serve(program), chromium.launch(launchOptions)]);

function words(folder: string, language: string): Record<string, string> {
  const file = resolve(import.meta.dirname, `../src/${folder}/${language}.json`);
  return JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>;
}

async function phone(locale: string, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: PHONE, locale, baseURL: server.address, serviceWorkers: 'block' });
  await page.goto(address);
  return page;
}

async function shot(page: Page): Promise<Buffer> {
  await page.getByRole('heading').first().waitFor();
  await page.waitForTimeout(SETTLING);
  return page.screenshot();
}

/** Plays moves against Easy, and then picks a piece up. */
async function game(locale: string, moves: string[], held: string): Promise<Buffer> {
  const page = await phone(locale, '#/');
  await page.getByRole('button', { name: words('ui/i18n', locale)['level.easy'] }).click();
  for (const square of [...moves.flatMap((move) => [move.slice(0, 2), move.slice(2)]), held]) {
    await page.getByRole('heading', { name: words('ui/i18n', locale)['status.yourTurn'] }).waitFor();
    await page.waitForTimeout(SETTLING / 2);
    await page.locator(`[data-square=${square}]`).click();
    await page.waitForTimeout(SETTLING / 4);
  }
  return shot(page);
}

async function saveSideBySide(canvas: Browser, name: string, shots: Buffer[]): Promise<void> {
  const page = await canvas.newPage({ viewport: { width: 376 * shots.length - 12, height: PHONE.height + 4 } });
  const images = shots.map((bytes) => `<img src="data:image/png;base64,${bytes.toString('base64')}">`);
  const style = 'body{display:flex;gap:12px;margin:0}img{border:2px solid #dccdb2;border-radius:14px}';
  await page.setContent(`<style>${style}</style>${images.join('')}`);
  await page.screenshot({ path: resolve(import.meta.dirname, `../../docs/${name}.png`), omitBackground: true });
}

async function screens(addresses: string[]): Promise<Buffer[]> {
  const shots = [];
  for (const address of addresses) shots.push(await shot(await phone('en', address)));
  return shots;
}

try {
  const first = [
    await shot(await phone('km', '#/')),
    await game('km', ['e3e4'], 'd1'),
    await game('th', ['e3e4'], 'b1'),
  ];
  await saveSideBySide(browser, 'screenshot', first);
  await saveSideBySide(browser, 'playing', await screens(['#/', '#/journey', '#/lessons/knight']));
  await saveSideBySide(browser, 'together', await screens(['#/together', '#/together/invite']));
  await saveSideBySide(browser, 'schools', await screens(['#/school', '#/school/course', '#/school/course/1']));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
