/** Prints the leaderboard's speed and the server's memory on both databases, and the cost of verifying a long win. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Page } from '../src/platform/api/generated';
import { releaseProgram } from './built';
import { serve, type Served } from './serve';
import { winOver } from './wins';

const VISITORS = 500;
const REQUESTS = 3000;
const postgres = process.env.MEKONG_TEST_POSTGRES ?? '';

function execute(database: string, input: string): void {
  if (database.startsWith('postgres:'))
    execFileSync('psql', ['--quiet', '--set', 'ON_ERROR_STOP=1', database], { input });
  else execFileSync('sqlite3', ['-bail', '-cmd', 'PRAGMA cache_size = -500000', database], { input });
}

function fill(database: string, players: number): void {
  const sessions = Array.from({ length: VISITORS }, (_, n) => {
    const hash = createHash('sha256').update(`token${n}`).digest('hex');
    return `('${hash}', ${1 + (n * players) / VISITORS}, NOW)`;
  });
  const sql = `${readFileSync(new URL('fill.sql', import.meta.url), 'utf8')} INSERT INTO sessions VALUES ${sessions.join()};`;
  const now = String(Math.floor(Date.now() / 1000));
  execute(
    database,
    sql.replaceAll('PLAYERS', String(players)).replaceAll('NOW', now).replace('ACTIONS', 'e3e4 '.repeat(100)),
  );
}

/** Signed-in players of every rank read all twelve boards: a third at the top, and the rest anywhere in them. */
async function percentiles({ address }: Served): Promise<[median: number, p99: number]> {
  const times = [];
  let cursor = '';
  for (let n = -200; n < REQUESTS; n++) {
    const [turn, visit] = [n + 200, Math.floor((n + 200) / 3)];
    const [game, period, sort] = [
      ['all', 'ouk', 'makruk'][visit % 3],
      visit % 4 < 2 ? 'all' : 'week',
      visit % 2 ? 'best' : 'points',
    ];
    const started = performance.now();
    const response = await fetch(
      `${address}api/v1/leaderboard?game=${game ?? ''}&period=${period}&sort=${sort}${cursor}`,
      {
        headers: { cookie: `mekong=token${(visit * 7) % VISITORS}` },
      },
    );
    const { entries, next, me } = (await response.json()) as Page;
    if (n >= 0) times.push(performance.now() - started);
    if ((!cursor && entries.length < 20) || (game === 'all' && period === 'all' && !me))
      throw new Error('a page is incomplete');
    const nearMe = sort === 'points' ? (me?.points ?? 10) : 900 + 1000 * (visit % 3);
    cursor = [`&cursor=${nearMe}.1000000`, next ? `&cursor=${next}` : '', ''][turn % 3] ?? '';
  }
  times.sort((a, b) => a - b);
  return [times[REQUESTS / 2] ?? NaN, times[REQUESTS * 0.99] ?? NaN];
}

function peakMegabytes({ pid }: Served): number {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1000);
}

function cpuSeconds({ pid }: Served): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

for (const kind of ['SQLite', 'PostgreSQL']) {
  for (const players of [10_000, 100_000]) {
    if (kind === 'PostgreSQL') execute(`${postgres}/postgres`, `CREATE DATABASE players_${players}`);
    const server = await serve(releaseProgram, kind === 'PostgreSQL' ? `${postgres}/players_${players}` : undefined);
    fill(server.database, players);
    // What the filling left to write would otherwise be timed too.
    execute(server.database, kind === 'PostgreSQL' ? 'VACUUM; CHECKPOINT' : 'PRAGMA wal_checkpoint(TRUNCATE)');
    const [median, p99] = (await percentiles(server)).map((time) => time.toFixed(2));
    console.log(
      `${kind}, ${players} players: median ${median ?? ''} ms, p99 ${p99 ?? ''} ms, server ${peakMegabytes(server)} MB`,
    );
    await server.stop();
  }
}

const win = winOver('expert', 'makruk', 1, 100);
const server = await serve(releaseProgram);
const post = (path: string, body: object, cookie = ''): Promise<Response> =>
  fetch(`${server.address}api/v1/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie },
    body: JSON.stringify(body),
  });
const cookie = (await post('accounts', { name: 'bench', password: 'long enough' })).headers.get('set-cookie') ?? '';
const before = cpuSeconds(server);
const { status } = await post('wins', win, cookie.split(';')[0]);
console.log(
  `An Expert win of ${win.moves} moves: status ${status}, ${(cpuSeconds(server) - before).toFixed(2)} CPU-seconds`,
);
await server.stop();
