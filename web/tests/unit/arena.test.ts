import './browser';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { knownArena, rememberArena } from '../../src/data/live/arenas';
import { codeFor } from '../../src/data/live/seats';
import { owner } from '../../src/data/owner';
import { ArenaController } from '../../src/features/together/arena/controller';

let me: object;
let waits: { answer: (response: Response) => void; signal: AbortSignal }[];
let games: string[];
let controller: ArenaController;
let stop: () => void;

async function answer(value: object | null, status: number) {
  waits.at(-1)?.answer(value ? Response.json(value, { status }) : new Response(null, { status }));
  await vi.advanceTimersByTimeAsync(2000);
}

async function arrive(standing: object) {
  me = standing;
  stop = controller.start();
  await vi.advanceTimersByTimeAsync(5000);
}

beforeEach(() => {
  vi.useFakeTimers();
  [waits, games] = [[], []];
  vi.stubGlobal('fetch', (path: string, { signal }: { signal: AbortSignal }) =>
    path.endsWith('/games')
      ? new Promise((answer) => waits.push({ answer, signal }))
      : Promise.resolve(Response.json({ ends_in: 60_000, players: 2, me: path.endsWith('=7') ? me : undefined })),
  );
  rememberArena('ARENA', { player: 7, code: 'CODE' });
  controller = new ArenaController('ARENA', (game) => games.push(game));
});
afterEach(() => {
  stop();
  vi.useRealTimers();
});

test('a free player keeps one request open through waits and faults, until the game comes', async () => {
  await arrive({});
  await answer(null, 204);
  await answer({ code: 'busy', cause: 'unavailable' }, 503);
  expect([waits.length, controller.failure.value?.cause]).toEqual([3, 'unavailable']);
  await answer({ game: 'GAME', color: 'black' }, 200);
  expect([waits.length, games, codeFor('GAME'), controller.failure.value]).toEqual([3, ['GAME'], 'CODE', undefined]);
});

test.each([{ paused: 'no-show' }, { game: 'GAME' }])('a player with %o is not sent to a game', async (standing) => {
  await arrive(standing);
  expect(waits).toEqual([]);
});

test('a player whom the server does not know is asked to join', async () => {
  await arrive({});
  await answer({ code: 'not-a-player' }, 403);
  expect([waits.length, knownArena('ARENA')?.code, controller.latest.value?.arena.me]).toEqual([
    1,
    undefined,
    undefined,
  ]);
});

test('the wait ends when another player takes the device', async () => {
  await arrive({});
  const first = owner.value;
  owner.value = { ...first, id: 'other' };
  expect([waits[0]?.signal.aborted, knownArena('ARENA')]).toEqual([true, undefined]);
  owner.value = first;
});
