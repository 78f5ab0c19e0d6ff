/** Prints what a move costs the main thread, early and late in a game, in each of the programs that are named. */
import { chromium, type Browser } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { viewPosition } from '../src/platform/rules';
import type { GameRecord } from '../src/platform/rules/types';
import { launchOptions } from './built';
import './rules';
import { serve } from './serve';

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const MOVE_NUMBERS = [10, 300];
const [WARM_UP, MEASURED] = [6, Number(process.env.MOVES ?? 30)];
/** Time for a tap's frames, the piece's slide and the saving. */
const [AFTER_PICKING, AFTER_MOVING] = [200, 600];
const PARTS = ['TaskDuration', 'ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/** The same long game every time. It has no capture, so that the board is as full late as early. */
function longGame(plies: number): string[] {
  const record: GameRecord = { variant: 'makruk', actions: [] };
  for (let ply = 0; ply < plies; ply++) {
    const quiet = viewPosition(record).moves.filter(
      ({ captured, checks, promotes }) => !captured && !checks && !promotes,
    );
    record.actions.push(quiet[((ply * ply * 7919 + ply) % 1009) % quiet.length]?.uci ?? '');
  }
  if (viewPosition(record).outcome) throw new Error('the game has ended');
  return record.actions;
}

/** Opens a game between friends. The function that is returned plays a move, and gives its milliseconds by part. */
async function openGame(
  browser: Browser,
  address: string,
  actions: string[],
): Promise<(move: string) => Promise<number[]>> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  // Stored as release 0.1 would have, which every release opens.
  await page.goto(`${address}/icon-192.png`);
  const [record, opponent] = [{ variant: 'makruk', actions }, { kind: 'friend' }];
  await page.evaluate(
    (game) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('mekong', 1);
        opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('games').put(game, game.id));
        opening.addEventListener('success', resolve);
      }),
    { version: 1, id: 'long', createdAt: 1, updatedAt: 1, player: 'white', plies: actions.length, record, opponent },
  );
  await page.goto(`${address}/#/game/long`);
  // A locator would add Playwright's own listeners to every tap.
  const place = async (): Promise<{ x: number; y: number; width: number } | undefined> =>
    page.evaluate(() => document.querySelector('[role=grid]')?.getBoundingClientRect().toJSON() as DOMRect | undefined);
  for (let tries = 0; tries < 100 && !(await place()); tries++) await sleep(200);
  const board = await place();
  if (!board) throw new Error('there is no board');

  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const spent = async (): Promise<number[]> => {
    const { metrics } = await tools.send('Performance.getMetrics');
    return PARTS.map((part) => 1000 * (metrics.find(({ name }) => name === part)?.value ?? NaN));
  };
  const tap = async (square: string, pause: number): Promise<void> => {
    const [column, row] = [square.charCodeAt(0) - 'a'.charCodeAt(0), 8 - Number(square[1])];
    await page.touchscreen.tap(board.x + ((column + 0.5) * board.width) / 8, board.y + ((row + 0.5) * board.width) / 8);
    await sleep(pause);
  };
  return async (move) => {
    const before = await spent();
    await tap(move.slice(0, 2), AFTER_PICKING);
    await tap(move.slice(2), AFTER_MOVING);
    const after = await spent();
    const said = await page.evaluate(() => document.querySelector('[role=log]')?.textContent);
    if (!said?.includes(`${move.slice(0, 2)} to ${move.slice(2)}`)) throw new Error(`${move} was not played`);
    return after.map((time, part) => time - (before[part] ?? NaN));
  };
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

const programs = process.argv.slice(2);
const moves = longGame(2 * Math.max(...MOVE_NUMBERS) + MEASURED);
const servers = await Promise.all(programs.map((program) => serve(program)));
const browser = await chromium.launch(launchOptions);
try {
  const games = [];
  for (const [index, { address }] of servers.entries()) {
    for (const number of MOVE_NUMBERS) {
      const first = 2 * number - WARM_UP;
      const play = await openGame(browser, address, moves.slice(0, first));
      games.push({ name: `${programs[index] ?? ''}, move ${number}`, first, play, costs: [] as number[][] });
    }
  }
  // The games take turns, so that a slow spell of the machine falls on all alike.
  for (let ply = 0; ply < WARM_UP + MEASURED; ply++)
    for (const { first, play, costs } of games) costs.push(await play(moves[first + ply] ?? ''));
  for (const { name, costs } of games) {
    const [all, script, style, layout] = PARTS.map((_, part) =>
      median(costs.slice(WARM_UP).map((cost) => cost[part] ?? NaN)).toFixed(1),
    );
    console.log(`${name}: ${all} ms (script ${script}, style ${style}, layout ${layout})`);
  }
} finally {
  await browser.close();
  await Promise.all(servers.map(({ stop }) => stop()));
}
