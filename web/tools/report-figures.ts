/**
 * Prints how long the report takes to open, for 100 pupils who have each synced a year's work.
 * The arguments name the program and the database, if they are not the release build and a new SQLite file.
 */
import { chromium } from '@playwright/test';
import type { Attempt } from '../src/data/classes/attempts';
import type { Class, ClassReport, HomeworkTask, SyncItem } from '../src/platform/api/generated';
import { launchOptions, releaseProgram } from './built';
import { serve } from './serve';

const [PUPILS, WEEKS, DAYS_A_WEEK, PUZZLES_A_DAY, ROUNDS, DAY] = [100, 40, 3, 8, 7, 86_400_000];
const THEMES = ['mate-1', 'mate-2', 'hanging', 'fork', 'pin', 'skewer'];
const FEN = '2k5/2s1msr1/1pp1p2p/2n5/r1P1NP2/2K2N1P/3M1S2/1R2R3 b - - 0 31';

const [program = releaseProgram, database] = process.argv.slice(2);
const server = await serve(program, database);
const browser = await chromium.launch(launchOptions);

async function call(method: string, path: string, body?: object, cookie = ''): Promise<Response> {
  const headers = { 'content-type': 'application/json', cookie };
  const response = await fetch(`${server.address}api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response;
}

async function cookieOf(path: string, body: object): Promise<string> {
  return (await call('POST', path, body)).headers.getSetCookie()[0]?.split(';')[0] ?? '';
}

/** Puzzles, a lesson and a game of 50 moves. A third of them go wrong. */
function dayOf(pupil: number, day: number): SyncItem[] {
  const at = Date.now() - (WEEKS * 7 - (day * 7) / DAYS_A_WEEK) * DAY;
  const attempt = (subject: string, topics: string[], number: number): Attempt => {
    const isMissed = (pupil + day + number) % 3 === 0;
    const moves = isMissed ? { actions: 'c8b8', wrong: 'e1e2', right: 'e4c5' } : { actions: 'c8b8 e4c5 b6c5 b1b7' };
    const time = Math.round(at) + number;
    const play = { variant: 'makruk', fen: FEN, ...moves } as const;
    return { subject, topics, at: time, misses: Number(isMissed), solved: isMissed ? undefined : time, play };
  };
  const puzzles = Array.from({ length: PUZZLES_A_DAY }, (_, number) =>
    attempt(`puzzle.${1e6 + day * 100 + number}`, ['puzzle.material', `puzzle.${THEMES[number % 6] ?? ''}`], number),
  );
  const [lesson, id] = [`lesson.number${day % 30}`, `game${day}`];
  const played = { ...attempt(`game.${id}`, [`opponent.${1 + Math.floor(day / 10)}`], 9), play: undefined, game: id };
  const attempts = [...puzzles, attempt(lesson, [lesson], 8), played];
  const game = { version: 1, id, record: { variant: 'makruk', actions: Array<string>(100).fill('e3e4') } };
  return [
    { collection: 'attempts', id: String(Math.floor(at / DAY)), value: { version: 1, attempts } },
    { collection: 'games', id, value: game },
  ];
}

function median(times: number[]): string {
  return (times.sort((a, b) => a - b)[Math.floor(times.length / 2)] ?? 0).toFixed(0);
}

try {
  const credentials = { name: 'Teacher', password: 'correct horse' };
  const teacher = await cookieOf('accounts', credentials);
  const pupils = Array.from({ length: PUPILS }, (_, place) => ({ name: `Pupil ${place + 1}` }));
  const { id } = (await (await call('POST', 'classes', { name: 'Year 5', pupils }, teacher)).json()) as Class;
  for (let week = 0; week < WEEKS; week++) {
    const due = new Date(Date.now() - (WEEKS - week) * 7 * DAY).toISOString().slice(0, 10);
    const tasks: HomeworkTask[] = [
      { kind: 'lessons', lessons: [`number${week % 30}`, `number${(week + 1) % 30}`] },
      { kind: 'puzzles', theme: THEMES[week % 6], count: 10 },
      { kind: 'opponent', rung: 1 + Math.floor(week / 4) },
    ];
    for (const task of tasks)
      await call('PUT', `classes/${id}/homework/${task.kind}-${week}`, { due, family: 'makruk', task }, teacher);
  }
  const taught = (await (await call('GET', `classes/${id}`, undefined, teacher)).json()) as Class;
  for (const [pupil, { card }] of taught.pupils.entries()) {
    const items = Array.from({ length: WEEKS * DAYS_A_WEEK }, (_, day) => dayOf(pupil, day)).flat();
    await call('POST', 'sync', { items }, await cookieOf('pupil/sessions', { card }));
  }
  await server.restart();

  const page = await browser.newPage({ baseURL: server.address, locale: 'en', serviceWorkers: 'block' });
  await page.goto('/#/account');
  for (const [name, value] of Object.entries(credentials)) await page.locator(`[name=${name}]`).fill(value);
  await Promise.all([page.waitForResponse('**/sessions'), page.keyboard.press('Enter')]);
  const [opened, answered]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto('/#/school');
    const link = page.getByRole('link', { name: 'Year 5' });
    opened.push(
      await link.evaluate(async (link: HTMLElement, rows) => {
        const started = performance.now();
        link.click();
        while (document.querySelectorAll('.report tbody tr').length < rows) await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        return performance.now() - started;
      }, PUPILS),
    );
    const started = performance.now();
    const report = (await (await call('GET', `classes/${id}/report`, undefined, teacher)).json()) as ClassReport;
    answered.push(performance.now() - started);
    if (report.pupils.some(({ puzzles }) => puzzles !== (WEEKS * DAYS_A_WEEK * PUZZLES_A_DAY * 2) / 3))
      throw new Error('the report has lost some work');
  }
  const first = opened[0]?.toFixed(0) ?? '';
  console.log(`From the tap to the table: ${median(opened)} ms, and ${first} ms the first time after a restart`);
  console.log(`The server's answer alone: ${median(answered)} ms`);
} finally {
  await browser.close();
  await server.stop();
}
