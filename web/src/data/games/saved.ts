/** The stored form of a game. */
import * as v from 'valibot';
import { colors, levelPoints, levels, variants } from '../../platform/rules';
import type { Level, Outcome } from '../../platform/rules/types';

export const FORMAT = 1;

export const refusals = ['not-a-win', 'seed-used', 'repeated-game', 'old-engine'] as const;
export const oddsRoles = ['bishop', 'knight', 'rook'] as const;

const whole = v.pipe(v.number(), v.safeInteger());
const Times = v.object({ white: v.number(), black: v.number() });
const Account = v.object({ id: v.string(), name: v.string() });

/** All times are in milliseconds. `past` is what was left after each move, so that Undo gives the time back. */
const Clock = v.object({ start: Times, increment: v.number(), left: Times, past: v.array(Times) });

const Computer = v.object({
  kind: v.literal('computer'),
  /** Which of the journey's opponents it is. With none, it plays as its step did in release 0.1. */
  rung: v.optional(whole),
  /** One of release 0.1's ten strengths. */
  step: whole,
  /** The ranked level; none in practice. */
  level: v.optional(v.picklist(levels)),
  /** How long Sian thinks, in milliseconds. */
  thinkingTime: v.optional(v.number()),
  seed: whole,
  /** The engine version that the game began with. */
  engine: v.number(),
  /** Whether a win earns points. */
  ranked: v.boolean(),
  /** How many hints and take-backs the player has had. */
  helps: v.optional(whole),
  /** When it ended, or just after the game before if that seems later. So a wrong date upsets no order. */
  endedAt: v.optional(whole),
  /** Only the player's time runs. */
  clock: v.optional(Clock),
  /** The account that a win belongs to: the one signed in when the game began, or that claimed it. None for a guest. */
  owner: v.optional(Account),
});

/** The piece that the stronger of two friends has left off the board. */
const Odds = v.object({ giver: v.picklist(colors), role: v.picklist(oddsRoles) });
const Friend = v.object({ kind: v.literal('friend'), clock: v.optional(Clock), odds: v.optional(Odds) });

/** Someone on another device. Such a game is saved only once it has ended. */
const Remote = v.object({
  kind: v.literal('live'),
  /** A guest has none. */
  names: v.object({ white: v.optional(v.string()), black: v.optional(v.string()) }),
  /** In seconds. */
  clock: v.optional(v.object({ initial: v.number(), increment: v.number() })),
  event: v.optional(v.object({ kind: v.picklist(['simul', 'round']), board: v.number() })),
  /** Whether the loss on time was for leaving. */
  abandoned: v.optional(v.boolean()),
  /** Whether the resignation was a forfeit that a teacher entered. */
  forfeit: v.optional(v.boolean()),
});

const Ending = v.object({ winner: v.optional(v.picklist(colors)) });

/** Its moves are checked when it is opened. */
export const SavedGame = v.object({
  version: v.literal(FORMAT),
  id: v.string(),
  createdAt: whole,
  updatedAt: whole,
  record: v.object({
    variant: v.picklist(variants),
    fen: v.optional(v.string()),
    automatic: v.optional(v.boolean()),
    actions: v.array(v.string()),
  }),
  /** The side of the person who began the game, who sits at the bottom of the screen. */
  player: v.picklist(colors),
  opponent: v.variant('kind', [Computer, Friend, Remote]),
  /** These two follow from the record. They are kept so that a list of games need not replay each. */
  plies: whole,
  outcome: v.optional(v.custom<Outcome>((outcome) => v.is(Ending, outcome))),
  /** The server's last word on a win. */
  verdict: v.optional(v.picklist(['recorded', ...refusals])),
});

export type Account = v.InferOutput<typeof Account>;
export type Computer = v.InferOutput<typeof Computer>;
export type Clock = v.InferOutput<typeof Clock>;
export type Odds = v.InferOutput<typeof Odds>;
export type Friend = v.InferOutput<typeof Friend>;
export type Remote = v.InferOutput<typeof Remote>;
export type SavedGame = v.InferOutput<typeof SavedGame>;

export function isRanked({ opponent }: SavedGame): boolean {
  return opponent.kind === 'computer' && opponent.ranked;
}

/** The level that this game scored a win against, if it did. */
export function levelBeaten({ opponent, outcome, player }: SavedGame): Level | undefined {
  return opponent.kind === 'computer' && opponent.ranked && outcome?.winner === player ? opponent.level : undefined;
}

export function pointsEarned(game: SavedGame): number {
  const level = levelBeaten(game);
  return level ? levelPoints(level) : 0;
}

/** The game with no claim to points. */
export function unranked(game: SavedGame): SavedGame {
  return game.opponent.kind === 'computer' ? { ...game, opponent: { ...game.opponent, ranked: false } } : game;
}
