/** The stored form of a game. */
import { colors, levelPoints, levels, variants } from '../../platform/rules';
import type { ByColor, Color, GameRecord, Level, Outcome } from '../../platform/rules/types';
import { isNewerThan } from '../../platform/storage/version';

/** Of games and of studies. */
export const FORMAT = 1;

export interface Owner {
  id: string;
  name: string;
}

export const refusals = ['not-a-win', 'seed-used', 'repeated-game', 'old-engine'] as const;

/** The server's last word on a win. */
type Verdict = 'recorded' | (typeof refusals)[number];

export interface Computer {
  kind: 'computer';
  /** Its step on the ladder. */
  step: number;
  /** The ranked level; none in practice. */
  level?: Level;
  /** How long Sian thinks, in milliseconds. */
  thinkingTime?: number;
  seed: number;
  /** The engine version that the game began with. */
  engine: number;
  /** Whether a win earns points. */
  ranked: boolean;
  /** The account that a win belongs to: the one signed in when the game began, or that claimed it. None for a guest. */
  owner?: Owner;
}

/** All times are in milliseconds. */
export interface Clock {
  start: ByColor<number>;
  increment: number;
  left: ByColor<number>;
  /** What was left after each move, so that Undo gives the time back. */
  past: ByColor<number>[];
}

export interface Friend {
  kind: 'friend';
  clock?: Clock;
}

/** Someone on another device. Such a game is saved only once it has ended. */
export interface Remote {
  kind: 'live';
  /** A guest has none. */
  names: Partial<ByColor<string>>;
  /** In seconds. */
  clock?: { initial: number; increment: number };
  event?: { kind: 'simul' | 'round'; board: number };
  /** Whether the loss on time was for leaving. */
  abandoned?: boolean;
}

export interface SavedGame {
  version: typeof FORMAT;
  id: string;
  createdAt: number;
  updatedAt: number;
  record: GameRecord;
  /** The side of the person who began the game, who sits at the bottom of the screen. */
  player: Color;
  opponent: Computer | Friend | Remote;
  /** These two follow from the record. They are kept so that a list of games need not replay each. */
  plies: number;
  outcome?: Outcome;
  verdict?: Verdict;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isOneOf(value: unknown, options: readonly unknown[]): boolean {
  return options.includes(value);
}

function isTimes(value: unknown): boolean {
  return isObject(value) && colors.every((color) => Number.isFinite(value[color]));
}

function isOpponent(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { kind, clock, step, seed, level, names } = value;
  if (kind === 'computer') return [step, seed].every(Number.isInteger) && isOneOf(level, [undefined, ...levels]);
  if (kind === 'live') return isObject(names) && colors.every((color) => typeof (names[color] ?? '') === 'string');
  if (!isObject(clock)) return kind === 'friend' && clock === undefined;
  const times = Array.isArray(clock.past) ? [clock.start, clock.left, ...(clock.past as unknown[])] : [undefined];
  return kind === 'friend' && Number.isFinite(clock.increment) && times.every(isTimes);
}

/** Whether a stored value has the shape of a game. Its moves are checked when it is opened. */
export function isSavedGame(value: unknown): value is SavedGame {
  if (!isObject(value) || !isObject(value.record)) return false;
  return (
    value.version === FORMAT &&
    [value.createdAt, value.updatedAt, value.plies].every(Number.isSafeInteger) &&
    isOneOf(value.record.variant, variants) &&
    Array.isArray(value.record.actions) &&
    isOneOf(value.player, colors) &&
    isOpponent(value.opponent) &&
    isOneOf(value.verdict, [undefined, 'recorded', ...refusals]) &&
    (value.outcome === undefined || (isObject(value.outcome) && isOneOf(value.outcome.winner, [undefined, ...colors])))
  );
}

export function isFromNewerVersion(value: unknown): boolean {
  return isNewerThan(FORMAT, value);
}

/** The level that this game scored a win against, if it did. */
export function levelBeaten({ opponent, outcome, player }: SavedGame): Level | undefined {
  return opponent.kind === 'computer' && opponent.ranked && outcome?.winner === player ? opponent.level : undefined;
}

export function pointsEarned(game: SavedGame): number {
  const level = levelBeaten(game);
  return level ? levelPoints(level) : 0;
}

export function startsWith(game: SavedGame, earlier: SavedGame): boolean {
  return earlier.record.actions.every((action, index) => game.record.actions[index] === action);
}

/** The game with no claim to points. */
export function unranked(game: SavedGame): SavedGame {
  return game.opponent.kind === 'computer' ? { ...game, opponent: { ...game.opponent, ranked: false } } : game;
}
