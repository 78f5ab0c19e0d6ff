import type { Browser } from '@playwright/test';

/** "Slow 4G" as Lighthouse means it, and as Chromium's developer tools apply it: a delay for each request. */
export const slowNetworks = {
  '150 ms and 1.6 Mbit/s': { latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 },
  '563 ms and 1.44 Mbit/s': { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 },
};
type Network = (typeof slowNetworks)[keyof typeof slowNetworks];

/** The milliseconds from a first visit in Khmer, with the CPU slowed four times, until the board can take a move. */
export async function firstMove(browser: Browser, address: string, network: Network): Promise<number> {
  const context = await browser.newContext({ locale: 'km', viewport: { width: 360, height: 640 } });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send('Network.emulateNetworkConditions', { offline: false, ...network });
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // From inside the page, so that the time is the app's and not Playwright's.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('[data-square=e3]')) requestAnimationFrame(() => performance.mark('board'));
      else document.querySelector<HTMLElement>('.next-opponent > .primary')?.click();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(address, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(() => performance.getEntriesByName('board')[0]?.startTime, undefined, {
    polling: 500,
  });
  const milliseconds = (await shown.jsonValue()) ?? NaN;
  for (const square of ['e3', 'e4']) await page.getByRole('gridcell', { name: square }).click();
  await page.locator('.moves li').first().waitFor();
  await context.close();
  return milliseconds;
}
