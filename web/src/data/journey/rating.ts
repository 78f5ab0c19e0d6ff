/** The player's rating on the opponents' scale. */
import { sianRung, viewRung } from '../../platform/rules';
import type { Result } from './results';
import { MOST_STARS } from './rungs';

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
