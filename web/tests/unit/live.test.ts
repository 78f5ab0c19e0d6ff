import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection } from '../../src/features/together/live/connection';
import { LiveController } from '../../src/features/together/live/controller';
import { Feed } from '../../src/features/together/live/feed';
import type { Command, LiveGame, Message, Request } from '../../src/platform/api/live';
import { premoves, viewPosition } from '../../src/platform/rules';
import type { GameRecord, Variant } from '../../src/platform/rules/types';
import '../../tools/rules';

const checkAccount = vi.hoisted(() => {
  const page = { addEventListener: () => undefined };
  Object.assign(globalThis, page, { window: globalThis, document: page, location: new URL('http://mekong.test/') });
  return vi.fn();
});
vi.mock('../../src/data/account', () => ({ compareWithServer: checkAccount }));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function gameAt(version: number, step: number, ...actions: string[]): LiveGame {
  const rest = { rated: false, abandoned: false, players: {}, stands_for: 0, created_at: 0 };
  return { id: 'GAME', variant: 'makruk', status: 'playing', version, step, actions, ...rest };
}

/** White's controller, on a socket whose other end the test plays. */
function seated() {
  const [requests, sockets]: [Request[], Socket[]] = [[], []];
  class Socket {
    static OPEN = 1;
    readyState = 1;
    onopen?: () => void;
    onclose?: () => void;
    onmessage?: (event: { data: string }) => void;
    constructor() {
      sockets.push(this);
    }
    send = (text: string) => requests.push(JSON.parse(text) as Request);
    close = () => undefined;
  }
  vi.stubGlobal('WebSocket', Socket);
  const feed = new Feed(new Connection(), 'GAME', 'CODE');
  const hear = (message: Message) => sockets.at(-1)?.onmessage?.({ data: JSON.stringify(message) });
  const tell = (...state: Parameters<typeof gameAt>) => hear({ type: 'game', seat: 'white', game: gameAt(...state) });
  const refuse = (code: string) => hear({ type: 'refused', game: 'GAME', code, detail: '' });
  const reconnect = () => {
    sockets.at(-1)?.onclose?.();
    vi.advanceTimersToNextTimer();
    sockets.at(-1)?.onopen?.();
  };
  const sent = () => requests.flatMap((request) => (request.type === 'do' ? [request.command] : []));
  const game = new LiveController(feed, { game: gameAt(1, 0), at: 0 });
  const stop = feed.connection.start();
  game.start();
  tell(1, 0);
  return { feed, game, sockets, requests, sent, hear, tell, refuse, reconnect, stop };
}

const play = (step: number, action: string) => ({ type: 'play', step, action });

test('actions go one at a time, and again until they are acknowledged', () => {
  const { feed, sent, tell, refuse, reconnect } = seated();
  const [first, second] = [play(0, 'e3e4'), play(1, 'd6d5')];
  feed.play('e3e4');
  feed.play('d6d5');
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
  expect(feed.unacknowledged.value).toEqual([]);
});

test('an older state is ignored, and actions that the game has passed by are dropped', () => {
  const { feed, sent, tell } = seated();
  tell(5, 2, 'e3e4', 'd6d5');
  tell(4, 1, 'e3e4');
  feed.play('e4d5', 'e6d5');
  tell(6, 3, 'e3e4');
  expect(sent()).toEqual([play(2, 'e4d5')]);
  expect(feed.unacknowledged.value).toEqual([]);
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
  const { feed, refuse } = seated();
  feed.tell({ type: 'say', phrase: 'hello' });
  feed.play('e3e4');
  refuse('not-allowed');
  expect(feed.unacknowledged.value).toEqual(['e3e4']);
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
  const { feed, sent, hear, reconnect } = seated();
  feed.tell(command);
  reconnect();
  for (const version of [2, 3]) hear({ type: 'game', seat: 'white', game: { ...gameAt(version, 0), ...state } });
  expect(sent()).toEqual(Array<Command>(times).fill(command));
});

test('an offer that was refused is not repeated, nor a resignation after which the player moved', () => {
  const { feed, sent, tell, refuse, reconnect } = seated();
  feed.tell(draw);
  refuse('not-allowed');
  reconnect();
  tell(1, 0);
  feed.tell({ type: 'resign' });
  feed.play('e3e4');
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
  const { feed, sockets, hear, stop } = seated();
  vi.spyOn(Math, 'random').mockReturnValue(1);
  const pauses = Array.from({ length: 20 }, () => {
    const since = Date.now();
    hear({ type: 'refused', code: 'busy', detail: '' });
    expect(feed.connection.state.value).toBe('down');
    vi.advanceTimersToNextTimer();
    return Date.now() - since;
  });
  expect([pauses[0], pauses.at(-1), sockets.length]).toEqual([2000, 5000, 21]);
  stop();
  expect(vi.getTimerCount()).toBe(0);
});

test('a player who has been signed out is told', () => {
  const { feed, hear } = seated();
  hear({ type: 'refused', code: 'signed-out', detail: '' });
  expect(feed.refusal.value).toEqual({ code: 'signed-out' });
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
