import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeSockets, gameAt } from './socket';
import { changeAccount } from '../../src/data/account';
import { challenges } from '../../src/data/live/challenges';
import { dailyGames, dailyNews, isOwnTurn, keepDaily } from '../../src/data/live/daily';
import { sendDailyMoves } from '../../src/data/live/dailyMoves';
import { keepListening } from '../../src/data/live/inbox';
import { changeOutbox, outbox } from '../../src/data/live/outbox';
import { owner, owners, setOwner, setOwners } from '../../src/data/owner';
import { addPlayer } from '../../src/data/players';
import { Connection } from '../../src/features/together/live/connection';
import { RemoteGame } from '../../src/features/together/live/remote';
import type { LiveGame } from '../../src/platform/api/generated';
import { frozenDevice } from '../../tools/frozen';

function dailyAt(...actions: string[]): LiveGame {
  const turn = actions.length % 2 === 0 ? 'white' : 'black';
  return { ...gameAt(actions.length + 1, actions.length, ...actions), daily: { days: 3, left: 1000, turn } };
}

const refusal = (status: number, code: string) => Response.json({ code }, { status });

/** The server gives these answers in turn, and then none. */
function serverAnswers(...answers: (Response | object)[]) {
  const asked: { as: string; path: string; body: unknown; signal?: AbortSignal | null }[] = [];
  vi.stubGlobal('fetch', (path: string, { headers, body, signal }: RequestInit) => {
    const as = (headers as Record<string, string>)['mekong-account'] ?? '';
    asked.push({ as, path, body: body && JSON.parse(body as string), signal });
    const answer = answers.shift();
    if (!answer) return new Promise(() => undefined);
    return Promise.resolve(answer instanceof Response ? answer : Response.json(answer));
  });
  return asked;
}

function signedInPlayer(id: string) {
  const player = addPlayer();
  changeAccount(player, { id, name: id, state: 'in' });
  setOwner(player);
  return player;
}

let accounts = 0;

/** A new player, who has played e4 with no connection. */
function moveOffline() {
  const account = String(++accounts);
  const [player, socket] = [signedInPlayer(account), fakeSockets()];
  keepDaily({ game: dailyAt(), seat: 'white' });
  expect(dailyGames.value.filter(isOwnTurn)).toHaveLength(1);
  new RemoteGame(new Connection(), 'GAME', undefined).play('e3e4');
  expect(dailyGames.value.filter(isOwnTurn)).toEqual([]);
  return { player, account, socket };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout'] });
  changeOutbox({ moves: [] });
});
afterEach(() => void vi.useRealTimers());

test('a move is sent as the player who made it, again after a failure, and is played once', async () => {
  const { player, account } = moveOffline();
  signedInPlayer('other');
  const asked = serverAnswers(refusal(503, 'busy'), refusal(409, 'stale'), dailyAt('e3e4', 'd6d5'));
  await sendDailyMoves();
  expect(outbox.value.moves).toHaveLength(1);
  await sendDailyMoves();
  const sent = { as: account, body: { command: { type: 'play', step: 0, action: 'e3e4' } } };
  expect(asked).toMatchObject([sent, sent, { as: account }]);
  expect([outbox.value.moves, dailyGames.value]).toEqual([[], []]);
  setOwner(player);
  expect(dailyNews.value).toEqual([]);
});

test.each([
  ['another move was made', dailyAt('c3c4')],
  ['the game was called off', { ...dailyAt(), status: 'called-off' as const }],
])('only the player whose move came too late is told, when %s', async (_, game) => {
  const { player } = moveOffline();
  setOwner(addPlayer());
  serverAnswers(refusal(409, 'stale'), game);
  await sendDailyMoves();
  expect([outbox.value.moves, dailyNews.value]).toEqual([[], []]);
  setOwner(player);
  expect(dailyNews.value).toMatchObject([{ game: 'GAME', kind: 'missed' }]);
});

test('the game’s own screen shows the unsent move, and tells of it if it came too late', () => {
  const { socket } = moveOffline();
  const remote = new RemoteGame(new Connection(), 'GAME', undefined);
  expect([remote.unacknowledged.value, dailyNews.value]).toEqual([['e3e4'], []]);
  remote.connection.start();
  socket.hear({ type: 'game', seat: 'white', game: dailyAt('c3c4') });
  expect([socket.sent(), outbox.value.moves]).toEqual([[], []]);
  expect(dailyNews.value).toMatchObject([{ kind: 'missed' }]);
  expect(dailyGames.value[0]?.game.actions).toEqual(['c3c4']);
});

test('a move waits while its account is signed out, and goes with a player who is removed', async () => {
  const { player } = moveOffline();
  const asked = serverAnswers(refusal(401, 'signed-out'));
  await sendDailyMoves();
  await sendDailyMoves();
  expect([asked.length, outbox.value.moves.length]).toEqual([1, 1]);
  setOwners(owners.value.filter(({ id }) => id !== player.id));
  await sendDailyMoves();
  expect([asked.length, outbox.value.moves.length]).toEqual([1, 0]);
});

test('a guest’s game and move, as they were first stored, open and are sent with the seat’s code', async () => {
  const stored = frozenDevice('0.2-daily').localStorage;
  for (const [key, value] of Object.entries(stored)) {
    localStorage.setItem(key, value);
    dispatchEvent(Object.assign(new Event('storage'), { key }));
  }
  setOwner(owners.value[0] ?? owner.value);
  const game = dailyGames.value[0]?.game ?? dailyAt();
  const remote = new RemoteGame(new Connection(), game.id, undefined);
  expect([remote.latest.value?.game.daily?.days, remote.unacknowledged.value]).toEqual([3, ['e3e4']]);
  const asked = serverAnswers({ ...game, step: 1, actions: ['e3e4'] });
  await sendDailyMoves();
  expect(asked).toMatchObject([{ as: 'guest', body: { code: expect.stringMatching(/^\w{8}$/) as string } }]);
  expect(outbox.value.moves).toEqual([]);
});

test('the inbox brings challenges and the end of a game, and stops for the next player', async () => {
  signedInPlayer('listening');
  keepDaily({ game: dailyAt(), seat: 'white' });
  const inbox = { tag: 'one', challenges: [{ ...gameAt(1, 0), id: 'ASKED' }], refused: [], daily: [] };
  const asked = serverAnswers(inbox, { ...dailyAt(), version: 2, status: 'called-off' });
  Object.assign(document, { hidden: false });
  keepListening();
  await vi.waitFor(() => expect(asked).toHaveLength(3), { timeout: 20_000 });
  expect(asked.map(({ path }) => path.replace('api/v1/live/', ''))).toEqual([
    'inbox?tag=',
    'games/GAME',
    'inbox?tag=one',
  ]);
  expect([challenges.value.length, dailyGames.value, dailyNews.value[0]?.kind]).toEqual([1, [], 'ended']);
  setOwner(addPlayer());
  expect([asked[2]?.signal?.aborted, asked.length, challenges.value]).toEqual([true, 3, []]);
});
