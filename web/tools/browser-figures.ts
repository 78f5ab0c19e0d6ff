/** Prints the size of the first load, and how long a first move, Expert, a table and a review take in the browser. */
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { Analyst, initSync } from '../src/platform/wasm/study_simd';
import { launchOptions, releaseProgram } from './built';
import { firstLoad, wholeLoad } from './first-load';
import { firstMove, slowNetworks } from './first-move';
import { pinnedTurns, playInBrowser } from './pinned';
import { serve } from './serve';
import { hostStatically } from './static-host';
import { askWorker } from './worker';

const browser = await chromium.launch(launchOptions);
const sizes = [...(await firstLoad(browser))];
for (const [file, bytes] of sizes) console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${file}`);
console.log(`First load: ${(sizes.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000).toFixed(0)} KB gzipped`);
for (const saveData of [false, true]) {
  const kilobytes = ((await wholeLoad(browser, saveData)) / 1000).toFixed(0);
  console.log(`With the background cache${saveData ? ', saving data' : ''}: ${kilobytes} KB gzipped`);
}

const server = await serve(releaseProgram);
for (const [name, network] of Object.entries(slowNetworks)) {
  const visits = [];
  for (let visit = 0; visit < 5; visit++) visits.push(await firstMove(browser, server.address, network));
  console.log(`The first move at ${name}: median ${visits.sort((a, b) => a - b)[2]?.toFixed(0) ?? ''} ms`);
}
await server.stop();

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

// Bishop and queen have the longest mate, and the fewest reflections to save on.
const ending = { variant: 'makruk' as const, fen: '7k/8/8/8/8/8/8/KSM5 w', actions: [] };
const [game] = pinnedTurns.flatMap(({ level, parameters: [record] }) =>
  level === 'easy' && record.actions.length === 120 ? [record] : [],
);
const [table, review] = await askWorker(page, 'sian-worker', [
  { name: 'probe', parameters: [ending] },
  { name: 'review', parameters: [game] },
]);
console.log(`Bishop and queen's table, with the worker's start: ${table?.milliseconds.toFixed(0) ?? ''} ms`);
console.log(`The review of 60 moves of Easy against itself: ${review?.milliseconds.toFixed(0) ?? ''} ms`);

// A page cannot see into its worker's memory, so the same bundle runs here.
const read = (name: string): Buffer<ArrayBuffer> =>
  readFileSync(new URL(`../src/platform/wasm/${name}`, import.meta.url));
const { memory } = initSync({ module: read('study_simd_bg.wasm') });
const analyst = new Analyst(read('networks/sian.mknn'));
const ignore = (): void => undefined;
while (analyst.missingTables(ending).length > 0) analyst.makeTable(ending, ignore, ignore);
console.log(`WebAssembly memory after making that table: ${(memory.buffer.byteLength / 1e6).toFixed(0)} MB`);
host.close();
await browser.close();
