import './browser';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeFor } from '../../src/data/live/seats';
import { news, seek } from '../../src/data/live/seek';
import { arriveAt, startSeeking, stopSeeking } from '../../src/data/live/seeking';
import { owner } from '../../src/data/owner';
import type { LiveGame, Terms } from '../../src/platform/api/generated';

const terms: Terms = { variant: 'makruk', clock: { initial: 600, increment: 5 }, rated: false };
const seat = { game: 'GAME', color: 'white', code: 'CODE' };
const game = { ...terms, id: 'GAME', status: 'playing', first_move_in: 30_000 } as LiveGame;
const calledOff = (by: string, noShow: boolean) => ({ ...terms, id: 'GAME', left: { by, no_show: noShow } });

let asked: { route: string; body: Record<string, unknown>; answer: (response: Response) => void }[];

/** Answers the one request that is open, which must be for this route. Returns its body. */
async function answer(route: string, value: object, status = 200) {
  await vi.advanceTimersByTimeAsync(1500);
  expect(asked.map((request) => request.route)).toEqual([route]);
  const request = asked.pop();
  request?.answer(Response.json(value, { status }));
  await vi.advanceTimersByTimeAsync(0);
  return request?.body;
}

let cancelled: unknown[];

beforeEach(() => {
  vi.useFakeTimers();
  [asked, cancelled] = [[], []];
  vi.stubGlobal('fetch', (path: string, { method, body }: { method: string; body?: string }) => {
    const sent = JSON.parse(body ?? '{}') as Record<string, unknown>;
    if (method !== 'DELETE') return new Promise((answer) => asked.push({ route: path.slice(12), body: sent, answer }));
    cancelled.push(sent.key);
    return Promise.resolve(new Response(null, { status: 204 }));
  });
  startSeeking(terms);
});
afterEach(() => {
  stopSeeking();
  vi.useRealTimers();
});

test('a seek keeps its key through waits and faults, until the player comes to the game', async () => {
  const first = await answer('seeks', { held_for: 60_000 }, 202);
  expect(seek.value?.heldUntil).toBe(performance.now() + 60_000);
  await answer('seeks', { code: 'busy', cause: 'unavailable' }, 503);
  expect(seek.value?.failure?.cause).toBe('unavailable');
  expect(await answer('seeks', seat)).toEqual(first);
  await answer('games/GAME', game);
  expect([seek.value?.call, codeFor('GAME')]).toEqual([{ seat, game }, 'CODE']);
  expect([arriveAt(game), seek.value, cancelled]).toEqual([true, undefined, []]);
});

test('the player goes back to waiting if the opponent leaves, but not after their own no-show', async () => {
  const first = await answer('seeks', seat);
  await answer('games/GAME', calledOff('black', true));
  expect([news.value, seek.value?.terms]).toEqual(['opponent-left', terms]);
  const second = await answer('seeks', seat);
  expect(second?.key).not.toBe(first?.key);
  expect(second?.guest).toBe(first?.guest);
  await answer('games/GAME', calledOff('white', true));
  expect([news.value, seek.value]).toEqual(['missed', undefined]);
});

test('a refusal ends the wait, and says why', async () => {
  await answer('seeks', { code: 'not-allowed', cause: 'already-playing' }, 409);
  expect([seek.value, news.value]).toMatchObject([undefined, { cause: 'already-playing' }]);
});

test.each([
  ['another timed game', () => arriveAt({ ...game, id: 'OTHER' })],
  ['a change of player', () => (owner.value = { id: 'next', editor: 'e' })],
])('%s cancels the seek, and a seat that was on its way is given back', async (_, interrupt) => {
  await vi.advanceTimersByTimeAsync(0);
  interrupt();
  const key = (await answer('seeks', seat))?.key;
  expect([seek.value, cancelled]).toEqual([undefined, [key, key]]);
});
