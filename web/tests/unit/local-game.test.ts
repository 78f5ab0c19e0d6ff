import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { reactToPlay } from '../../src/chess/frame/reactions';
import { ending, statusLine } from '../../src/chess/frame/wording';
import type { SavedGame } from '../../src/data/games/saved';
import { saveGame } from '../../src/data/games/store';
import { asSaved } from '../../src/data/live/saving';
import { LocalController } from '../../src/features/play/game/controller';
import { readMove } from '../../src/platform/rules';
import type { GameRecord } from '../../src/platform/rules/types';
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
