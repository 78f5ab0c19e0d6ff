/** Prints how long Chromium takes to make each five-man table, and how much memory. It reads Linux's `/proc`. */
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Request } from '../src/platform/engine/protocol';
import { launchOptions } from './built';
import { hostStatically } from './static-host';
import { askWorker } from './worker';

/** White's men on the first rank. */
const CHASES = [
  ['three queens', 'makruk', 'KMMM4'],
  ['knight, queens on both colours', 'makruk', 'KNMM4'],
  ['knight, queens on one colour', 'makruk', 'KMNM4'],
  ['bishop, queens on both colours', 'makruk', 'KSMM4'],
  ['bishop, queens on one colour', 'makruk', 'KMSM4'],
  ['bishop, queens on both colours, simple count', 'makruk-school', 'KSMM4'],
] as const;

function megabytes(process: number, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${process}/status`, 'utf8');
  return (1024 * Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1])) / 1e6;
}

const host = await hostStatically();
for (const [name, variant, men] of CHASES) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${host.address}icon.svg`);
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
    const before = renderers.map((id) => megabytes(id, 'VmRSS'));

    const record = { variant, fen: `7k/8/8/8/8/8/8/${men} w`, actions: [] };
    const probe: Request = { name: 'probe', parameters: [record] };
    const [made, drilled] = await askWorker(page, 'sian-worker', [
      probe,
      { name: 'drill', parameters: [record, 'white', 20, 1] },
    ]);
    const growth = Math.max(...renderers.map((id, index) => megabytes(id, 'VmHWM') - (before[index] ?? NaN)));
    const [opened] = await askWorker(page, 'sian-worker', [probe]);
    if (!made?.answer || JSON.stringify(made.answer) !== JSON.stringify(opened?.answer))
      throw new Error(`${name}: no table`);

    const [making, drilling, opening] = [made, drilled, opened].map((one) =>
      ((one?.milliseconds ?? NaN) / 1000).toFixed(1),
    );
    console.log(
      `${name}: made in ${making} s with ${growth.toFixed(0)} MB, ` +
        `opened again in ${opening} s, a drill in ${drilling} s`,
    );
  } finally {
    await browser.close();
  }
}
host.close();
