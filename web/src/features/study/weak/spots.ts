/** The player's mistakes across their games: which kind costs most, and which positions are due. */
import { computed } from '@preact/signals';
import { weaknesses, weaknessOf, type Weakness } from '../../../chess/review/weakness';
import type { SavedReview, Slip } from '../../../data/reviews/saved';
import { reviewsOf } from '../../../data/reviews/store';
import { readMove } from '../../../platform/rules';
import type { GameRecord, MoveView } from '../../../platform/rules/types';

/** What costs most is judged by so many of the latest games, so that it follows the player's progress. */
export const RECENT_GAMES = 20;
/** The days that a position rests after it has been solved once, twice and three times running. Then it is learnt. */
const RESTS = [1, 3, 7];
const DAY = 86_400_000;

export interface Spot {
  review: SavedReview;
  slip: Slip;
  weakness: Weakness;
}

/** The number of a date on the device's own calendar. */
export function dayNumber(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
}

/** The day on which a position is next due, or nothing once it is learnt. Solving it before that day proves nothing. */
export function dueDay({ right, wrong }: Pick<Slip, 'right' | 'wrong'>, now = Date.now()): number | undefined {
  // A device with a wrong date must not put it off for years.
  const isPast = (time: number): boolean => time <= now + DAY;
  const lastMiss = Math.max(0, ...wrong.filter(isPast));
  let [due, solved] = [lastMiss ? dayNumber(lastMiss) + 1 : 0, 0];
  for (const day of right
    .filter(isPast)
    .map(dayNumber)
    .sort((a, b) => a - b)) {
    if (day < due) continue;
    const rest = RESTS[solved++];
    if (rest === undefined) return undefined;
    due = day + rest;
  }
  return due;
}

const latestFirst = computed(() => [...reviewsOf().items.value.values()].sort((a, b) => b.playedAt - a.playedAt));

function spotsIn(reviews: SavedReview[]): Spot[] {
  return reviews.flatMap((review) =>
    review.slips.flatMap((slip) => {
      const weakness = weaknesses.find((known) => known === weaknessOf(slip));
      return weakness ? [{ review, slip, weakness }] : [];
    }),
  );
}

/** A position that has gone wrong in the same way in several games is drilled once, as the latest. */
export const spots = computed(() => {
  const seen = new Set<string>();
  return spotsIn(latestFirst.value).filter(({ review, slip, weakness }) => {
    const key = `${review.variant} ${slip.fen} ${weakness}`;
    return !seen.has(key) && seen.add(key);
  });
});
export const gamesCounted = computed(() => Math.min(RECENT_GAMES, latestFirst.value.length));

export interface Cost {
  weakness: Weakness;
  /** The costliest first. */
  spots: Spot[];
  /** Of all that the recent mistakes cost, from 0 to 1. */
  share: number;
}

/** The costliest first. */
export const costs = computed((): Cost[] => {
  const recent = spotsIn(latestFirst.value.slice(0, RECENT_GAMES)).sort((a, b) => b.slip.cost - a.slip.cost);
  const total = (some: Spot[]): number => some.reduce((sum, { slip }) => sum + slip.cost, 0);
  return weaknesses
    .map((weakness) => ({ weakness, spots: recent.filter((spot) => spot.weakness === weakness) }))
    .filter((cost) => cost.spots.length > 0)
    .map((cost) => ({ ...cost, share: total(cost.spots) / total(recent) }))
    .sort((a, b) => b.share - a.share);
});

/** Those of the costliest kind first. */
export function dueSpots(now = Date.now()): Spot[] {
  const share = ({ weakness }: Spot): number => costs.value.find((cost) => cost.weakness === weakness)?.share ?? 0;
  const due = spots.value.filter(({ slip }) => (dueDay(slip, now) ?? Infinity) <= dayNumber(now));
  return due.sort((a, b) => share(b) - share(a));
}

/** In how many days the next position is due, if any still is. */
export function daysUntilNext(now = Date.now()): number | undefined {
  const next = spots.value.reduce((first, { slip }) => Math.min(first, dueDay(slip, now) ?? Infinity), Infinity);
  return next === Infinity ? undefined : next - dayNumber(now);
}

/** The position, and the move that was played in it. Nothing if what is stored makes no sense. */
export function sceneOf({ review, slip }: Spot): { start: GameRecord; played: MoveView } | undefined {
  const start = { variant: review.variant, automatic: review.automatic, fen: slip.fen, actions: [] };
  try {
    const reading = readMove(start, slip.played[0] ?? '');
    return 'move' in reading ? { start, played: reading.move } : undefined;
  } catch {
    return undefined;
  }
}
