import { expect, test, vi } from 'vitest';
import { keepCollectingGames, ongoing } from '../../src/data/live/collect';
import { heldSeats, rememberSeat } from '../../src/data/live/seats';

const { page, stored } = vi.hoisted(() => {
  const [page, stored] = [new EventTarget(), new Map([['mekong.account', '{"id":"1","name":"A","state":"in"}']])];
  Object.assign(globalThis, {
    document: page,
    addEventListener: page.addEventListener.bind(page),
    localStorage: { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) },
  });
  return { page, stored };
});

test('a return to the tab asks for the account’s games only while one is going on, or after a while', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  let status = 'playing';
  const fetch = vi.fn(() =>
    Promise.resolve(Response.json({ games: [{ game: { id: 'G', status, actions: [], players: {} }, seat: 'white' }] })),
  );
  vi.stubGlobal('fetch', fetch);
  const requestsAfterReturn = () => {
    page.dispatchEvent(new Event('visibilitychange'));
    return fetch.mock.calls.length;
  };
  keepCollectingGames();
  await expect.poll(() => ongoing.value).toHaveLength(1);
  status = 'called-off';
  expect(requestsAfterReturn()).toBe(2);
  await expect.poll(() => ongoing.value).toHaveLength(0);
  expect(requestsAfterReturn()).toBe(2);
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(requestsAfterReturn()).toBe(3);
});

test('a page that the Back button restores keeps the seat that another tab took meanwhile', () => {
  stored.set('mekong.seats', JSON.stringify({ held: [{ id: 'THEIRS', code: 'A', at: Date.now() }] }));
  page.dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
  rememberSeat({ id: 'OURS', code: 'B' });
  expect(heldSeats().map(({ id }) => id)).toEqual(['THEIRS', 'OURS']);
});
