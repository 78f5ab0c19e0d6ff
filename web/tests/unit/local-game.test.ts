import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tryingMoves } from '../../src/chess/board/trying';
import { reactToPlay } from '../../src/chess/frame/reactions';
import { announcement, ending, statusLine } from '../../src/chess/frame/wording';
import type { SavedGame } from '../../src/data/games/saved';
import { gamesOf, saveGame } from '../../src/data/games/store';
import { asSaved } from '../../src/data/live/saving';
import { owner, setOwner } from '../../src/data/owner';
import { addPlayer } from '../../src/data/players';
import { ComputerPlayer } from '../../src/features/play/game/computer';
import { LocalController } from '../../src/features/play/game/controller';
import { engine } from '../../src/platform/engine/client';
import { readMove } from '../../src/platform/rules';
import type { GameRecord, Square, Variant } from '../../src/platform/rules/types';
import en from '../../src/ui/i18n/en.json';
import '../../tools/rules';

vi.mock('../../src/platform/sound');

const stops: (() => void)[] = [];

function hide(hidden: boolean) {
  Object.assign(document, { hidden });
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
  hide(false);
});
afterEach(() => {
  for (const stop of stops.splice(0)) stop();
  vi.useRealTimers();
});

/** Opens a game as its screen does, between friends unless told otherwise. */
function open(start: Partial<GameRecord> = {}, opponent: SavedGame['opponent'] = { kind: 'friend' }) {
  const record: GameRecord = { variant: 'makruk', actions: [], ...start };
  const saved: SavedGame = {
    version: 1,
    id: crypto.randomUUID(),
    createdAt: 1,
    updatedAt: 1,
    player: 'white',
    plies: 0,
    record,
    opponent,
  };
  saveGame(saved);
  const game = new LocalController(saved);
  stops.push(reactToPlay(game), game.clock.start());
  return game;
}

function propose(game: LocalController, uci: string, needsConfirming = false) {
  const reading = readMove(game.state.record.value, uci);
  if (!('move' in reading)) throw new Error(`${uci}: ${reading.refusal}`);
  game.propose(reading.move, needsConfirming);
}

const actionsOf = (game: LocalController) => game.saved.value.record.actions.join(' ');
const easy = { kind: 'computer', step: 1, level: 'easy', seed: 1, engine: 1, ranked: true } as const;

function timed(white: number, black: number, increment = 0) {
  const start = { white, black };
  const game = open({}, { kind: 'friend', clock: { start, left: start, increment, past: [] } });
  return { game, times: () => [game.clock.left('white'), game.clock.left('black')] };
}

test('unequal clocks start with the first move, pause while the page is hidden, and end the game', () => {
  const { game, times } = timed(600_000, 60_000, 5000);
  vi.advanceTimersByTime(9000);
  game.act('e3e4');
  vi.advanceTimersByTime(20_000);
  expect(times()).toEqual([605_000, 40_000]);
  hide(true);
  vi.advanceTimersByTime(120_000);
  hide(false);
  expect(times()).toEqual([605_000, 40_000]);
  vi.advanceTimersByTime(41_000);
  expect([actionsOf(game), game.sheet.value]).toEqual(['e3e4 time-black', 'result']);
  game.undo();
  expect(times()).toEqual([605_000, 60_000]);
});

test('Undo gives back the times with which that turn began', () => {
  const { game, times } = timed(60_000, 60_000);
  for (const move of ['e3e4', 'd6d5', 'a3a4']) {
    game.act(move);
    vi.advanceTimersByTime(7000);
  }
  game.undo();
  expect(times()).toEqual([60_000, 53_000]);
});

test('a move that comes between the time running out and the next tick loses', () => {
  const { game } = timed(60_000, 1020);
  game.act('e3e4');
  vi.advanceTimersByTime(1050);
  game.act('d6d5');
  expect(actionsOf(game)).toBe('e3e4 time-black');
});

test('a move that waits to be confirmed is shown but not stored, and looking back drops it', () => {
  const game = open({ actions: ['e3e4'] });
  propose(game, 'd6d5', true);
  expect([game.state.shown.value.turn, actionsOf(game)]).toEqual(['white', 'e3e4']);
  game.state.lookAt(0);
  expect([game.state.pending.value, game.state.shownPly.value]).toEqual([undefined, 0]);
  propose(game, 'd6d5');
  expect([actionsOf(game), game.state.shownPly.value]).toEqual(['e3e4 d6d5', 2]);
});

test('against the computer a take-back asks first, removes both moves and costs the points', () => {
  const game = open({ actions: ['e3e4', 'd6d5', 'a3a4', 'a6a5'] }, easy);
  game.offerHelp('takeBack', () => game.undo());
  expect([game.sheet.value, game.state.turns.value.length, game.isRanked]).toEqual(['takeBack', 4, true]);
  game.undo();
  expect([actionsOf(game), game.isRanked]).toEqual(['e3e4 d6d5', false]);
  game.offerHelp('takeBack', () => game.undo());
  expect([actionsOf(game), game.canUndo.value]).toEqual(['', false]);
});

test('a win over the computer opens the result, cannot be taken back, and is analysed for free', () => {
  const game = open({ fen: '4k3/R7/7p/8/8/8/8/1R2K3 w' }, easy);
  propose(game, 'b1b8');
  expect([statusLine(game), game.sheet.value, game.canUndo.value]).toEqual(['result.youWin', undefined, false]);
  vi.advanceTimersByTime(1000);
  expect(game.sheet.value).toBe('result');
  const analyse = vi.fn();
  game.offerHelp('analyse', analyse);
  expect(analyse).toHaveBeenCalledOnce();
});

test.each([
  [true, 'reason.left'],
  [false, 'reason.time'],
])('a saved live game remembers whether its loser left: %s', (abandoned, message) => {
  const rest = { version: 4, step: 3, rated: false, players: {}, stands_for: 0, created_at: 0 };
  const actions = ['e3e4', 'd6d5', 'time-white'];
  const saved = asSaved({ ...rest, id: 'LEFT', variant: 'makruk', status: 'ended', actions, abandoned }, 'black');
  expect(ending(new LocalController(saved), { winner: 'black', reason: 'time' })).toBe(message);
});

test('a reload gives no time back, though the database missed the last save', () => {
  const { game } = timed(60_000, 60_000);
  game.act('e3e4');
  const stored = game.saved.value;
  vi.advanceTimersByTime(4000);
  hide(true);
  for (const stop of stops.splice(0)) stop();
  const reloadWith = (saved: SavedGame) => {
    saveGame(saved);
    const { clock } = new LocalController(saved);
    clock.start()();
    return clock.left('black');
  };
  expect(reloadWith(game.saved.value), 'if it was saved, it is charged once').toBe(56_000);
  expect(reloadWith(stored)).toBe(56_000);
});

test('a flipped board stays flipped, in that game alone', () => {
  const [game, other] = [open(), open()];
  game.flip();
  expect([new LocalController(game.saved.value).isFlipped.value, other.isFlipped.value]).toEqual([true, false]);
  game.flip();
  expect(game.isFlipped.value).toBe(false);
});

const shuffles = ['e8d8', 'a1a2', 'd8e8', 'a2a1', 'e8d8', 'a1a2', 'd8e8'];

test.each<[Variant, string, string, string | undefined, string[]?]>([
  ['makruk', '4k3/8/8/3n4/8/2N5/8/R1SKMS1R w', 'Nxd5', 'count'],
  ['makruk', '4k3/8/8/P7/8/2N5/8/R1SKM2R w', 'a6', 'count'],
  ['ouk', '4k3/8/8/3n4/8/2N5/8/R1SKMS1R w', 'Nxd5', 'count'],
  ['makpong', '4k3/8/8/P7/8/2N5/8/R1SKM2R w', 'a6', 'count'],
  ['ouk-casual', '4k3/8/8/3n4/8/2N5/8/R1SKMS1R w', 'Nxd5', 'bare-king'],
  ['makruk-old', 'k7/8/1K6/8/8/8/8/2R5 w', 'Rc7', undefined],
  ['makruk-old', 'k7/2K5/8/8/8/8/8/1R6 w', 'Rb7', 'stalemate'],
  ['makruk', '4k3/8/8/P7/8/8/4M3/3K4 w', 'a6', 'dead-position'],
  ['makruk-school', '4k3/8/n6p/8/8/7P/8/RR1K4 w - - 127 90', 'Ra2', 'no-progress'],
  ['makruk', '4k3/8/7p/8/8/7P/8/R1K5 b', 'Ra1', 'repetition', shuffles],
  // No win is thrown away by a side that is behind, or that could not mate.
  ['makruk', '4k1rr/8/7p/8/8/7P/8/R1K5 b', 'Ra1', undefined, shuffles],
  ['ouk-casual', '4k3/8/8/3m4/8/2N5/8/3K4 w', 'Nxd5', undefined],
])('in %s, %s, the warning before %s is for %s', (variant, fen, move, reason, actions = []) => {
  const game = open({ variant, fen, actions });
  propose(game, move);
  expect([game.sheet.value, game.state.pending.value?.throwsWin]).toEqual([reason && 'warning', reason]);
  game.closeSheet();
  expect(game.state.shownPly.value - actions.length).toBe(reason ? 0 : 1);
  expect(game.state.pending.value).toBeUndefined();
});

test('when every move bares the king, that is only explained', () => {
  const game = open({ variant: 'ouk-casual', fen: '4k3/8/8/8/8/2m5/R7/KR6 b' });
  propose(game, 'c3b2');
  expect(game.notice.value).toEqual({ text: 'ask.bare.forced' });
  propose(game, 'a2b2');
  expect(game.state.outcome.value?.reason).toBe('bare-king');
});

test('only a side that is behind starts a count unasked', () => {
  const [ahead, behind] = ['w', 'b'].map((turn) => open({ fen: `4k3/4m3/8/8/8/8/8/R3K3 ${turn}` }));
  for (const game of [ahead, behind]) game?.startCount();
  expect([ahead, behind].map((game) => game && [game.sheet.value, actionsOf(game)])).toEqual([
    ['count', ''],
    [undefined, 'count-start'],
  ]);
});

test.each<[Variant, string, string, string]>([
  ['makpong', '4k3/8/p7/8/4N3/P7/8/3K4 w', 'Nf6', 'reason.checkmate-standing '],
  ['makruk', '4k3/R7/7p/8/8/8/8/1R2K3 w', 'Rb8', 'reason.checkmate '],
])('a mate in %s is worded by its rules', (variant, fen, move, sentence) => {
  const game = open({ variant, fen });
  propose(game, move);
  expect(announcement(game, statusLine(game))).toContain(sentence);
});

test.each<[Variant, string, string, string]>([
  ['makruk', '4k3/4r3/8/8/8/8/4N3/4K3 w', 'e2c3', 'pinned'],
  ['makpong', '4k3/4r3/8/8/8/8/R7/4K3 w', 'e1d1', 'In Makpong'],
  ['ouk', 'r3k3/8/p7/8/8/P7/8/3KM3 b DE', 'a8d8 d1b2', 'enemy rook'],
])('in %s, %s, %s is refused: %s', (variant, fen, moves, why) => {
  const actions = moves.split(' ');
  const [move = '', said] = [actions.pop(), vi.fn<(key: keyof typeof en) => void>()];
  tryingMoves(
    { variant, fen, actions },
    vi.fn(),
    said as (why: string) => void,
  )(move.slice(0, 2) as Square, move.slice(2) as Square);
  expect(said.mock.calls.map(([key]) => en[key]).join()).toContain(why);
});

test('a hint that comes after a change of player puts nothing among the next one’s games', async () => {
  const [asking, next, computer] = [owner.value, addPlayer(), new ComputerPlayer(open({}, easy))];
  vi.spyOn(engine, 'ask').mockImplementation(() => {
    setOwner(next);
    return Promise.resolve({ actions: ['e3e4'] } as never);
  });
  await computer.giveHint();
  setOwner(asking);
  expect(gamesOf(next).items.value.size).toBe(0);
});

test('against the computer only the player’s clock runs, and it leaves the record and the points alone', () => {
  const start = { white: 60_000, black: 60_000 };
  const game = open({}, { ...easy, clock: { start, left: start, increment: 2000, past: [] } });
  game.act('e3e4');
  vi.advanceTimersByTime(600_000);
  game.act('d6d5');
  vi.advanceTimersByTime(20_000);
  expect([game.clock.left('white'), game.clock.left('black')]).toEqual([42_000, undefined]);
  expect([actionsOf(game), game.isRanked]).toEqual(['e3e4 d6d5', true]);
  vi.advanceTimersByTime(43_000);
  expect(game.state.outcome.value).toEqual({ winner: 'black', reason: 'time' });
});

test('help is counted once for a position', () => {
  const game = open({ actions: ['e3e4', 'd6d5'] }, { ...easy, helps: 0 });
  game.giveUpPoints();
  game.giveUpPoints();
  game.act('a3a4', 'a6a5');
  game.undo();
  expect(game.saved.value.opponent).toMatchObject({ ranked: false, helps: 2 });
});
