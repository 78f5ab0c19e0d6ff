/** Signing in and out, removal and sync, when storage or the server misbehaves. The server is a stand-in. */
import { afterEach, expect, test, vi } from 'vitest';
import { accountOf, changeAccount, ownerOfAccount } from '../../src/data/account';
import type { SavedGame } from '../../src/data/games/saved';
import { gamesOf } from '../../src/data/games/store';
import { takeSeat } from '../../src/data/live/seating';
import { codeFor } from '../../src/data/live/seats';
import { setOwner, type Owner } from '../../src/data/owner';
import { addPlayer, changeProfile } from '../../src/data/players';
import { onlyHere } from '../../src/data/removal';
import { compareWithServer, enter, mayBeAnothers, signOut } from '../../src/data/signing';
import { Sync } from '../../src/data/sync/sync';
import type { SyncRequest } from '../../src/platform/api/generated';
import { databaseStore } from '../../src/platform/storage/database';
import * as ledger from '../../src/platform/storage/ledger';
import type { Entry, Store } from '../../src/platform/storage/store';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function win(id: string, account?: string): SavedGame {
  const owner = account ? { id: account, name: 'Dara' } : undefined;
  return {
    version: 1,
    id,
    createdAt: 1,
    updatedAt: 1,
    plies: 1,
    player: 'white',
    record: { variant: 'makruk', actions: ['a3a4'] },
    opponent: { kind: 'computer', step: 2, level: 'easy', seed: 1, engine: 1, ranked: true, owner },
    outcome: { winner: 'white', reason: 'checkmate' },
    verdict: account ? 'recorded' : undefined,
  };
}

async function playerWith(...games: { id: string }[]): Promise<Owner> {
  const player = addPlayer();
  await databaseStore('games')(player.id).update([], () => games.map((game): Entry => [game.id, game]));
  return player;
}

function serve(answer: (route: string, account: string) => unknown): void {
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (address, init) => {
    const route = `${init?.method} ${(address as string).replace('api/v1/', '')}`;
    return Response.json((await answer(route, new Headers(init?.headers).get('mekong-account') ?? '')) ?? {});
  });
}

/** Makes the player's games take longer to read than screens wait. */
function withSlowGames<T>(player: Owner, work: () => Promise<T>): Promise<T> {
  const { store } = gamesOf(player) as unknown as { store: Store };
  const { read } = store;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  store.read = (ids) => new Promise((resolve) => setTimeout(resolve, 5000)).then(() => read(ids));
  const result = work();
  const ticking = setInterval(() => vi.advanceTimersByTime(1000), 20);
  return result.finally(() => clearInterval(ticking));
}

/** A server that takes all that it is sent. */
function syncWithLog(player: Owner): [Sync, SyncRequest[]] {
  const sent: SyncRequest[] = [];
  const answer = { stored: true, reset: false, more: false, items: [], name: 'Dara', wins: 0 };
  const sync = new Sync(player, 'account', (body) =>
    Promise.resolve({ ok: true, value: { ...answer, cursor: String(sent.push(body)) } }),
  );
  return [sync, sent];
}

test('a removal counts the games that are slow to read, and those that a newer release has stored', async () => {
  const player = await playerWith(win('slow'), { ...win('newer'), version: 2 } as { id: string });
  expect(await withSlowGames(player, () => onlyHere(player))).toMatchObject({ games: 2 });
});

test('a removal does not take storage that cannot be read for empty', async () => {
  const player = await playerWith(win('unread'));
  (gamesOf(player) as unknown as { store: Store }).store.read = () => Promise.reject(new Error('denied'));
  vi.spyOn(console, 'warn').mockReturnValue();
  await expect(onlyHere(player)).rejects.toThrow('denied');
});

test('games that are slow to read are not fetched all over again', async () => {
  const player = await playerWith(win('slow'));
  await syncWithLog(player)[0].run();
  // As after a reload: the same games and ledger, and nothing in memory.
  const reloaded = await playerWith(win('slow'));
  await ledger.writeLedger(reloaded.id, await ledger.readLedger(player.id), true);
  const [sync, sent] = syncWithLog(reloaded);
  await withSlowGames(reloaded, () => sync.run());
  expect(sent).toEqual([{ cursor: '1', items: [] }]);
});

test('a full device still sends all its things, and notes them once it has room', async () => {
  const player = await playerWith(...Array.from({ length: 1001 }, (_, number) => win(`g${number}`)));
  const [sync, sent] = syncWithLog(player);
  vi.spyOn(ledger, 'writeLedger').mockRejectedValueOnce(new DOMException('full', 'QuotaExceededError'));
  await sync.run();
  expect(sent.flatMap(({ items }) => items)).toHaveLength(1001);
  expect(await syncWithLog(player)[0].unsent()).toEqual([]);
});

test('signing in does not bring back a game that was deleted on another device', async () => {
  const [phone, tablet] = [await playerWith(win('g')), await playerWith(win('g'))];
  await gamesOf(tablet).load();
  await gamesOf(tablet).remove(['g']);
  setOwner(phone);
  changeProfile(phone, { name: 'Dara' });
  serve(() => ({ id: '1', name: 'Dara' }));
  await enter('sessions', {});
  expect(gamesOf(phone).items.value.get('g')).toMatchObject({ opponent: { owner: { id: '1' } } });
  await gamesOf(phone).receive(await gamesOf(tablet).entries());
  expect([...gamesOf(phone).items.value.keys()]).toEqual([]);
});

test('the wins of an account that has gone reach the next one, also after signing out', async () => {
  const player = await playerWith(win('g', '2'));
  await gamesOf(player).load();
  setOwner(player);
  changeProfile(player, { name: 'Sok' });
  changeAccount(player, { id: '2', name: 'Sok', state: 'gone' });
  serve(() => ({ id: '3', name: 'Sok' }));
  signOut();
  await enter('accounts', { name: 'Sok' });
  expect(gamesOf(player).items.value.get('g')).toMatchObject({ opponent: { owner: { id: '3' } }, verdict: undefined });
});

test('an account of another name is asked about, and someone else’s takes nothing of the present player', async () => {
  const [host, visitor] = [await playerWith(win('g')), addPlayer()];
  changeProfile(host, { name: 'Rithy' });
  changeProfile(visitor, { name: 'Mali' });
  setOwner(host);
  expect([' rithy', 'Mali', 'Nary'].map(mayBeAnothers)).toEqual([false, true, true]);

  serve(() => ({ id: '6', name: 'Mali' }));
  expect(await enter('sessions', {}, false)).toEqual({ ok: true, value: visitor });
  expect(mayBeAnothers('Mali')).toBe(false);
  serve(() => ({ id: '7', name: 'Nary' }));
  await enter('sessions', {}, false);
  expect([host, visitor].map((player) => accountOf(player).value.id)).toEqual(['', '6']);
  expect(ownerOfAccount('7')).toBeDefined();
});

test('a sign-out that waits behind another is dropped when its player signs in again', async () => {
  const [first, second] = [addPlayer(), addPlayer()];
  changeAccount(first, { id: '4', name: 'Bopha', state: 'in' });
  changeAccount(second, { id: '5', name: 'Vanna', state: 'in' });
  setOwner(second);
  const offline = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('offline'));
  signOut(first);
  signOut(second);
  await vi.waitFor(() => expect(offline).toHaveBeenCalledTimes(3));

  const signedOut: string[] = [];
  serve(async (route, account) => {
    if (route !== 'DELETE sessions') return { id: '5', name: 'Vanna' };
    signedOut.push(account);
    return account === '4' && (await enter('sessions', {}));
  });
  await compareWithServer();
  expect([signedOut, accountOf(second).value.state]).toEqual([['4'], 'in']);
});

test('a seat goes to the player who asked for it, whoever is playing when the answer comes', async () => {
  const [asking, next] = [addPlayer(), addPlayer()];
  setOwner(asking);
  serve(() => (setOwner(next), { game: 'game', color: 'white', code: 'secret' }));
  await takeSeat('games');
  expect(codeFor('game')).toBeUndefined();
  setOwner(asking);
  expect(codeFor('game')).toBe('secret');
});
