/** The stored form of what a review found of the player: their worst moves in one game, and their drills of each. */
import * as v from 'valibot';
import type { MistakeView } from '../../platform/engine/protocol';
import { variants } from '../../platform/rules';

export const REVIEW_FORMAT = 1;

const Times = v.array(v.number());

const Slip = v.object({
  ply: v.number(),
  /** The position before it. */
  fen: v.string(),
  cause: v.custom<MistakeView['cause']>((cause) => v.is(v.looseObject({ kind: v.string() }), cause)),
  tactic: v.optional(
    v.custom<NonNullable<MistakeView['tactic']>>((tactic) =>
      v.is(v.object({ motif: v.string(), at: v.number(), target: v.string() }), tactic),
    ),
  ),
  played: v.array(v.string()),
  better: v.array(v.string()),
  /** The hundredths of a point that it gave away. */
  cost: v.number(),
  /** When it was drilled, and was solved unaided or was not. */
  right: Times,
  wrong: Times,
});

/** Its id is its game's. It needs nothing else of the game, and outlives it. */
export const SavedReview = v.object({
  version: v.literal(REVIEW_FORMAT),
  id: v.string(),
  playedAt: v.number(),
  variant: v.picklist(variants),
  automatic: v.optional(v.boolean()),
  /** A fingerprint of each record that was reviewed. A lost game may be taken back and played to another end. */
  records: v.array(v.string()),
  slips: v.array(Slip),
});

export type Slip = v.InferOutput<typeof Slip>;
export type SavedReview = v.InferOutput<typeof SavedReview>;

export function slipKey({ fen, played }: Slip): string {
  return `${fen} ${played[0] ?? ''}`;
}

function union<T extends string | number>(ours: T[], theirs: T[]): T[] {
  return [...new Set([...ours, ...theirs])].sort((a, b) => (a < b ? -1 : 1));
}

function joinSlips(ours: Slip, theirs: Slip): Slip {
  // Two releases may explain one move differently.
  const said = ({ ply, cause, tactic, played, better, cost }: Slip): string =>
    JSON.stringify([ply, cause, tactic, played, better, cost]);
  const kept = said(theirs) > said(ours) ? theirs : ours;
  return { ...kept, right: union(ours.right, theirs.right), wrong: union(ours.wrong, theirs.wrong) };
}

/** Every slip and every drill of both. */
export function joinReviews(ours: SavedReview, theirs: SavedReview): SavedReview {
  const byKey = new Map<string, Slip>();
  for (const slip of [...ours.slips, ...theirs.slips]) {
    byKey.set(slipKey(slip), joinSlips(byKey.get(slipKey(slip)) ?? slip, slip));
  }
  const joined = {
    ...ours,
    playedAt: Math.max(ours.playedAt, theirs.playedAt),
    records: union(ours.records, theirs.records),
    slips: union([...byKey.keys()], []).flatMap((key) => byKey.get(key) ?? []),
  };
  return JSON.stringify(joined) === JSON.stringify(ours) ? ours : joined;
}
