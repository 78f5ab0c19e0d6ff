/** Prints the size of the first load, and how long Expert thinks in the browser. */
import { chromium } from '@playwright/test';
import { launchOptions } from './built';
import { firstLoad } from './first-load';
import { pinnedTurns, playInBrowser } from './pinned';
import { hostStatically } from './static-host';

const browser = await chromium.launch(launchOptions);
const sizes = [...(await firstLoad(browser))];
for (const [file, bytes] of sizes) console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${file}`);
console.log(`First load: ${(sizes.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000).toFixed(0)} KB gzipped`);

const host = await hostStatically();
const page = await browser.newPage({ serviceWorkers: 'block' });
await page.goto(host.address);
const turns = await playInBrowser(
  page,
  pinnedTurns.filter(({ level }) => level === 'expert'),
);
const times = turns.map(({ milliseconds }) => Math.round(milliseconds)).sort((a, b) => a - b);
console.log(
  `Expert, ${times.length} turns: median ${times[times.length >> 1] ?? 0} ms, longest ${times.at(-1) ?? 0} ms`,
);
host.close();
await browser.close();
