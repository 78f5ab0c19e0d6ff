import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { ending } from '../../src/chess/frame/wording';
import { dismissJoined, followInvitation, joinedGames } from '../../src/data/live/invitations';
import { changeOutbox, outbox } from '../../src/data/live/outbox';
import { Connection } from '../../src/features/together/live/connection';
import { LiveController } from '../../src/features/together/live/controller';
import { promptOf } from '../../src/features/together/live/prompt';
import { reactToLive } from '../../src/features/together/live/reactions';
import { RemoteGame } from '../../src/features/together/live/remote';
import type { Cause, Command, LiveGame } from '../../src/platform/api/generated';
import { premoves, viewPosition } from '../../src/platform/rules';
import type { Color, GameRecord, Variant } from '../../src/platform/rules/types';
import { loadMessages } from '../../src/ui/i18n';
import { frozenDevice } from '../../tools/frozen';
import { fakeSockets, gameAt } from './socket';

const checkAccount = vi.hoisted(() => vi.fn());
vi.mock('../../src/data/signing', () => ({ compareWithServer: checkAccount }));

vi.mock('../../src/chess/board/sound');

await loadMessages();

beforeEach(() => {
  vi.useFakeTimers();
  changeOutbox({ moves: [] });
});
afterEach(() => void vi.useRealTimers());

/** White's controller, which hears this state first. */
function seated(first = gameAt(1, 0), seat: Color = 'white') {
  const socket = fakeSockets();
  const remote = new RemoteGame(new Connection(), 'GAME', 'CODE');
  const show = (game: LiveGame) => socket.hear({ type: 'game', seat, game });
  const tell = (...state: Parameters<typeof gameAt>) => show(gameAt(...state));
  const refuse = (code: Cause, cause = code) => socket.hear({ type: 'refused', game: 'GAME', code, cause, detail: '' });
  const game = new LiveController(remote, { game: first, at: 0 });
  const stop = remote.connection.start();
  onTestFinished(stop);
  game.start();
  show(first);
  return { ...socket, remote, game, show, tell, refuse, stop };
}

const play = (step: number, action: string) => ({ type: 'play', step, action });

test('actions go one at a time, and again until they are acknowledged', () => {
  const { remote, sent, tell, refuse, reconnect } = seated();
  const [first, second] = [play(0, 'e3e4'), play(1, 'd6d5')];
  remote.play('e3e4');
  remote.play('d6d5');
  tell(2, 0);
  refuse('busy');
  vi.advanceTimersToNextTimer();
  tell(2, 0);
  tell(3, 1, 'e3e4');
  reconnect();
  tell(3, 1, 'e3e4');
  reconnect();
  tell(4, 2, 'e3e4', 'd6d5');
  expect(sent()).toEqual([first, first, second, second]);
  expect(remote.unacknowledged.value).toEqual([]);
});

test('an older state is ignored, and actions that the game has passed by are dropped', () => {
  const { remote, sent, tell } = seated();
  tell(5, 2, 'e3e4', 'd6d5');
  tell(4, 1, 'e3e4');
  remote.play('e4d5', 'e6d5');
  tell(6, 3, 'e3e4');
  expect(sent()).toEqual([play(2, 'e4d5')]);
  expect(remote.unacknowledged.value).toEqual([]);
});

test.each<[string, LiveGame, Color, object[], number]>([
  ['is sent after a reload', gameAt(1, 0), 'white', [play(0, 'e3e4')], 1],
  ['is forgotten if it had arrived', gameAt(3, 2, 'e3e4', 'd6d5'), 'white', [], 0],
  ['is dropped if the game has gone another way', gameAt(3, 2, 'a3a4', 'd6d5'), 'white', [], 0],
  ['is dropped if it was played and taken back', gameAt(3, 2), 'white', [], 0],
  ['is left alone by the opponent on the same device', gameAt(1, 0), 'black', [], 1],
])('a move that was not acknowledged %s', (_, state, seat, commands, kept) => {
  const before = seated();
  before.game.act('e3e4');
  before.stop();
  expect([seated(state, seat).sent(), outbox.value.moves.length]).toEqual([commands, kept]);
});

test('what release 0.2 had yet to send is read whole', () => {
  const stored = frozenDevice('0.2').localStorage['mekong.outbox'] ?? '';
  localStorage.setItem('mekong.outbox', stored);
  dispatchEvent(Object.assign(new Event('storage'), { key: 'mekong.outbox' }));
  expect({ ...outbox.value, version: 1 }).toEqual(JSON.parse(stored));
});

test('a declined offer is told to its maker, also when a move declines it', async () => {
  const { game, show } = seated();
  reactToLive(game);
  show({ ...gameAt(2, 0), declined: { by: 'black', kind: 'draw' } });
  await Promise.resolve();
  expect(game.notice.value).toBeUndefined();
  show({ ...gameAt(4, 2, 'e3e4', 'd6d5'), declined: { by: 'white', kind: 'take-back' } });
  await Promise.resolve();
  expect(game.notice.value).toEqual({ text: 'Your opponent declined the take-back.' });
  show({ ...gameAt(5, 2, 'e3e4', 'd6d5'), status: 'ended', declined: { by: 'white', kind: 'rematch' } });
  expect(game.mayRematch.value).toBe(false);
});

test('a game can be claimed from a player who has gone, and the server has the last word', () => {
  const { game, show, tell, sent, refuse } = seated();
  reactToLive(game);
  show({ ...gameAt(4, 3, 'e3e4', 'd6d5', 'e4d5'), claim_in: 0 });
  expect(promptOf(game)).toMatchObject({ says: 'Your opponent has left.', yes: { 0: 'Claim the game' } });
  promptOf(game)?.yes?.[1]();
  refuse('not-allowed', 'too-early-to-claim');
  expect(sent()).toEqual([{ type: 'claim' }]);
  expect(game.notice.value).toEqual({ text: 'Your opponent has not been away long enough.' });
  tell(5, 3, 'e3e4', 'd6d5', 'e4d5');
  expect(promptOf(game)).toBeUndefined();
});

test('a take-back needs a move, one offer stands at a time, and only an unbegun game is called off', () => {
  const { game, tell, show } = seated();
  const allowed = () => [game.mayOffer('draw'), game.mayOffer('take-back'), game.mayCallOff];
  expect(allowed()).toEqual([true, false, true]);
  tell(3, 2, 'e3e4', 'd6d5');
  expect(allowed()).toEqual([true, true, false]);
  show({ ...gameAt(4, 2, 'e3e4', 'd6d5'), offer: { by: 'white', kind: 'draw' } });
  expect(allowed()).toEqual([false, false, false]);
});

test('a forfeit is not worded as a resignation', () => {
  const { game } = seated({ ...gameAt(2, 1, 'resign-black'), ruling: 'black-forfeits' });
  expect(ending(game, { winner: 'white', reason: 'resignation' })).toBe('Black forfeits, by the teacher’s decision.');
});

test('a socket that keeps being refused says why', async () => {
  const { game, sockets, tell } = seated();
  vi.stubGlobal('fetch', () => Promise.resolve(new Response('', { status: 503 })));
  for (let times = 0; times < 3; times++) {
    sockets.at(-1)?.onclose?.();
    await vi.advanceTimersToNextTimerAsync();
  }
  expect(promptOf(game)?.says).toMatch(/out of service.* Reconnecting/);
  tell(1, 0);
  expect(promptOf(game)).toBeUndefined();
});

test('an invitation is followed until the friend has joined and the player knows it', async () => {
  let state: LiveGame = { ...gameAt(1, 0), status: 'open' };
  vi.stubGlobal('fetch', () => Promise.resolve(Response.json(state)));
  Object.assign(document, { hidden: false });
  followInvitation({ game: state, seat: 'black' });
  followInvitation({ game: { ...gameAt(3, 2, 'e3e4', 'd6d5'), id: 'BEGUN' }, seat: 'black' });
  await vi.advanceTimersToNextTimerAsync();
  expect(joinedGames.value).toEqual([]);
  state = gameAt(3, 1, 'e3e4');
  await vi.advanceTimersByTimeAsync(10_000);
  expect(joinedGames.value).toEqual([{ game: state, seat: 'black' }]);
  dismissJoined('GAME');
  followInvitation({ game: state, seat: 'black' });
  expect(joinedGames.value).toEqual([]);
});

test('a restored database is believed, and no move is sent into its other position', () => {
  const { game, sent, tell, reconnect } = seated();
  tell(9, 2, 'e3e4', 'd6d5');
  reconnect();
  game.act('d3d4');
  tell(7, 2, 'e3e4', 'c6c5');
  expect(game.state.record.value.actions).toEqual(['e3e4', 'c6c5']);
  expect(sent()).toEqual([]);
});

test('a refused phrase does not cost the move that followed it', () => {
  const { remote, refuse } = seated();
  remote.tell({ type: 'say', phrase: 'hello' });
  remote.play('e3e4');
  refuse('not-allowed');
  expect(remote.unacknowledged.value).toEqual(['e3e4']);
});

const draw = { type: 'offer', kind: 'draw', step: 0 } as const;

test.each<[string, Command, Partial<LiveGame>, number]>([
  ['a lost resignation', { type: 'resign' }, {}, 2],
  ['a resignation that arrived', { type: 'resign' }, { status: 'ended' }, 1],
  ['a lost offer', draw, {}, 2],
  ['an offer that arrived', draw, { offer: { by: 'white', kind: 'draw' } }, 1],
  ['an offer that the game has passed by', draw, { step: 1, actions: ['e3e4'] }, 1],
  ['a lost acceptance', { ...draw, type: 'accept' }, { offer: { by: 'black', kind: 'draw' } }, 2],
  ['a lost offer of a rematch', { ...draw, kind: 'rematch' }, { status: 'ended' }, 2],
  ['an offer of a rematch that has begun', { ...draw, kind: 'rematch' }, { status: 'ended', rematch: 'NEXT' }, 1],
  ['a phrase', { type: 'say', phrase: 'hello' }, {}, 1],
])('a new socket repeats only what is outstanding: %s', (_, command, state, times) => {
  const { remote, sent, hear, reconnect } = seated();
  remote.tell(command);
  reconnect();
  for (const version of [2, 3]) hear({ type: 'game', seat: 'white', game: { ...gameAt(version, 0), ...state } });
  expect(sent()).toEqual(Array<Command>(times).fill(command));
});

test('an offer that was refused is not repeated, nor a resignation after which the player moved', () => {
  const { remote, sent, tell, refuse, reconnect } = seated();
  remote.tell(draw);
  refuse('not-allowed');
  reconnect();
  tell(1, 0);
  remote.tell({ type: 'resign' });
  remote.play('e3e4');
  reconnect();
  tell(2, 1, 'e3e4');
  expect(sent()).toEqual([draw, { type: 'resign' }, play(0, 'e3e4')]);
});

test('a busy server is asked again once, however much it refused', () => {
  const { requests, refuse } = seated();
  requests.length = 0;
  for (let times = 0; times < 3; times++) refuse('busy');
  vi.advanceTimersByTime(2500);
  expect(requests).toEqual([{ type: 'watch', game: 'GAME', code: 'CODE' }]);
});

test.each<[string, Parameters<typeof gameAt>, object[]]>([
  ['is played after the reply', [9, 4, 'e3e4', 'd6d5', 'a3a4', 'a6a5'], [play(4, 'e4d5')]],
  ['is dropped if the reply makes it illegal', [9, 4, 'e3e4', 'd6d5', 'a3a4', 'd5e4'], []],
  ['is dropped by a take-back', [9, 4, 'e3e4', 'd6d5'], []],
  ['is dropped by a restored database', [2, 2, 'e3e4', 'd6d5'], []],
])('a premove %s', async (_, state, expected) => {
  const { game, sent, tell, reconnect } = seated();
  tell(8, 3, 'e3e4', 'd6d5', 'a3a4');
  game.premove.value = 'e4d5';
  reconnect();
  tell(...state);
  await Promise.resolve();
  expect([sent(), game.premove.value]).toEqual([expected, undefined]);
});

test('a server that hangs up is tried ever less often, and not at all once the screen is left', () => {
  const { remote, sockets, hear, stop } = seated();
  vi.spyOn(Math, 'random').mockReturnValue(1);
  const pauses = Array.from({ length: 20 }, () => {
    const since = Date.now();
    hear({ type: 'refused', code: 'busy', cause: 'busy', detail: '' });
    expect(remote.connection.state.value).toBe('down');
    vi.advanceTimersToNextTimer();
    return Date.now() - since;
  });
  expect([pauses[0], pauses.at(-1), sockets.length]).toEqual([2000, 5000, 21]);
  stop();
  expect(vi.getTimerCount()).toBe(0);
});

test('a player who has been signed out is told', () => {
  const { remote, hear } = seated();
  hear({ type: 'refused', code: 'signed-out', cause: 'signed-out', detail: '' });
  expect(remote.refusal.value).toEqual({ code: 'signed-out', cause: 'signed-out' });
  expect(checkAccount).toHaveBeenCalledOnce();
});

test.each<Variant>(['ouk-casual', 'ouk', 'makruk'])('every legal move was a premove a turn before: %s', (variant) => {
  const record: GameRecord = { variant, actions: [] };
  let ahead: string[] | undefined;
  for (let ply = 0; ply < 80; ply++) {
    const { moves, outcome } = viewPosition(record);
    if (ahead) expect(ahead).toEqual(expect.arrayContaining(moves.map(({ uci }) => uci.slice(0, 4))));
    if (outcome) break;
    ahead = premoves(record);
    record.actions.push(moves[(ply * 7919) % moves.length]?.uci ?? '');
  }
  expect(premoves({ variant, actions: [] }).includes('e8g7')).toBe(variant !== 'makruk');
});
