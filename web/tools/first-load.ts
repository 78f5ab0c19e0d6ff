import type { Browser } from '@playwright/test';
import khmer from '../src/ui/i18n/km.json' with { type: 'json' };
import { hostStatically } from './static-host';

/** The gzipped size of each file that a first visit in Khmer needs, up to Expert's first reply. */
export async function firstLoad(browser: Browser): Promise<Map<string, number>> {
  const host = await hostStatically();
  // What the service worker caches in the background is not needed for this game.
  const context = await browser.newContext({ locale: 'km', serviceWorkers: 'block' });
  const page = await context.newPage();
  await page.goto(host.address);
  await page.getByRole('button', { name: khmer['level.expert'] }).click();
  for (const square of ['e3', 'e4']) await page.getByRole('gridcell', { name: square }).click();
  await page.locator('.moves li').nth(1).waitFor();
  await context.close();
  host.close();
  return host.served;
}

/** The gzipped bytes of a first visit together with all that the service worker then caches. */
export async function wholeLoad(browser: Browser, saveData: boolean): Promise<number> {
  const host = await hostStatically();
  const context = await browser.newContext({ locale: 'km' });
  await context.addInitScript(`Object.defineProperty(navigator, 'connection', { value: { saveData: ${saveData} } })`);
  const page = await context.newPage();
  await page.goto(host.address);
  await page.getByText(khmer[saveData ? 'offline.partly' : 'offline.ready']).waitFor({ timeout: 120_000 });
  await context.close();
  host.close();
  return [...host.served.values()].reduce((sum, bytes) => sum + bytes, 0);
}
