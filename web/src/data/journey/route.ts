/** Whom to play next, and the player's rating. */
import { sianRung, viewRung } from '../../platform/rules';
import type { Result } from './results';
import { clampRung, MOST_STARS } from './rungs';

/** How far back the journey goes after two games without a win. */
const RETREAT = 2;

/**
 * A win leads to the next opponent, and a run of wins with no help skips more and more. Two games in a row without a
 * win lead back, and so does each further one. That settles where nearly half of the games are won. Beating someone
 * far below, or daring someone above, changes nothing.
 */
export function nextRung(results: readonly Result[]): number {
  let [next, run, misses] = [1, 0, 0];
  for (const { rung, score, stars } of results) {
    if (score === 1 && rung >= next) {
      [run, misses] = [stars === MOST_STARS ? run + 1 : 0, 0];
      next = clampRung(rung + Math.max(1, run - 1));
    } else if (score < 1 && rung <= next) {
      [run, misses] = [0, misses + 1];
      if (misses >= 2) next = clampRung(next - RETREAT);
    }
  }
  return next;
}

export interface Advice {
  /** The opponent to go on to after a win, or a gentler one after two games without. */
  rung?: number;
  /** Whether it is the second game in a row without a win. */
  isStuck: boolean;
}

/** What to offer when the last of these games has just ended. */
export function adviceAfter(results: readonly Result[]): Advice {
  const [last, before] = [results.at(-1), results.at(-2)];
  if (!last) return { isStuck: false };
  if (last.score === 1) {
    const rung = last.rung < nextRung(results.slice(0, -1)) ? last.rung + 1 : nextRung(results);
    return { rung: rung > last.rung ? rung : undefined, isStuck: false };
  }
  const isStuck = before !== undefined && before.score < 1;
  return { rung: isStuck && last.rung > 1 ? Math.min(last.rung - 1, nextRung(results)) : undefined, isStuck };
}

/**
 * Elo against the opponents' ratings, in large steps at first. A win with help counts as a draw, but costs nothing. So that
 * a strong player need not climb for long, it is at least the beaten opponent's while they are unbeaten or on a run of three.
 */
export function ratingFrom(results: readonly Result[]): number | undefined {
  if (results.length === 0) return undefined;
  let [rating, run] = [viewRung(1).rating, 0];
  for (const [earlier, { rung, score, stars }] of results.entries()) {
    const theirs = viewRung(rung).rating;
    const expected = 1 / (1 + 10 ** ((theirs - rating) / 400));
    const earned = score === 1 && stars < MOST_STARS ? Math.max(0.5, expected) : score;
    rating = Math.max(0, rating + Math.max(48, 200 - 12 * earlier) * (earned - expected));
    run = stars === MOST_STARS ? run + 1 : 0;
    if (run >= 3 || run > earlier) rating = Math.max(rating, theirs);
  }
  return Math.round(rating);
}

/** The opponent whose rating is nearest. */
export function evenRung(rating: number): number {
  const gaps = Array.from({ length: sianRung() }, (_, below) => Math.abs(viewRung(below + 1).rating - rating));
  return gaps.indexOf(Math.min(...gaps)) + 1;
}
