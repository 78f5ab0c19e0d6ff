/** The rules' answers about a record. Recent games stay in WebAssembly, so only a record's new actions are played. */
import { Replay, type GameView } from '../wasm/rules';
import type { GameRecord, PositionView, Reading, TurnView } from './types';

/** Enough for the boards of an exhibition. */
const MOST_KEPT = 48;

interface Kept {
  start: string;
  actions: string[];
  replay: Replay;
  /** As many as have been asked for. */
  turns: TurnView[];
}

/** The last used first. */
let kept: Kept[] = [];

function sharedLength(ours: readonly string[], theirs: readonly string[]): number {
  let length = 0;
  while (length < ours.length && ours[length] === theirs[length]) length++;
  return length;
}

/** The game that has the most of the record's actions and no others: a kept one, a part of one, or a new one. */
function nearest({ variant, fen, automatic, actions }: GameRecord): Kept {
  const start = [variant, fen, automatic].join();
  const [best] = kept
    .filter((game) => game.start === start)
    .map((game) => ({ game, shared: sharedLength(game.actions, actions) }))
    .sort((a, b) => b.shared - a.shared || a.game.actions.length - b.game.actions.length);
  if (!best) return { start, actions: [], replay: new Replay(variant, fen, automatic), turns: [] };
  const { game, shared } = best;
  if (shared === game.actions.length) return game;
  const replay = game.replay.prefix(shared);
  return { start, actions: actions.slice(0, shared), replay, turns: game.turns.slice(0, replay.plies()) };
}

/** Throws if the record does not replay. */
function gameOf(record: GameRecord): Kept {
  const game = nearest(record);
  kept = [game, ...kept.filter((other) => other !== game)];
  for (const { replay } of kept.splice(MOST_KEPT)) replay.free();
  for (const action of record.actions.slice(game.actions.length)) {
    game.replay.add(action);
    game.actions.push(action);
  }
  return game;
}

export function viewGame(record: GameRecord): GameView {
  const { replay, turns } = gameOf(record);
  const { turns: added, outcome } = replay.game(turns.length);
  turns.push(...added);
  return { turns: [...turns], outcome };
}

/** The position after `plies` moves, or the last one. */
export function viewPosition(record: GameRecord, plies?: number): PositionView {
  return gameOf(record).replay.position(plies);
}

/** The legal move that `text` stands for, in any notation, or why there is none. */
export function readMove(record: GameRecord, text: string): Reading {
  return gameOf(record).replay.read(text);
}

/** The record's actions with one more. Throws if the game does not allow it. */
export function withAction(record: GameRecord, action: string): string[] {
  const { replay, actions } = gameOf(record);
  actions.push(replay.play(action));
  return [...actions];
}

/** The record's actions with the last one taken back, and with a move that turn's count start or stop. */
export function undone(record: GameRecord): string[] {
  return record.actions.slice(0, gameOf(record).replay.keptByUndo());
}

/** The moves, in UCI with no promotion, that the side that waits may choose ahead of its turn. */
export function premoves(record: GameRecord): string[] {
  return gameOf(record).replay.premoves();
}
