/** Whom to play next. */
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
  // `next` is 0 after a retreat that has found nobody so far down. It then takes a win to get back to the lowest.
  let [next, run, misses, hasWon] = [1, 0, 0, false];
  for (const { rung, score, stars } of results) {
    if (score === 1 && rung >= next) {
      [run, misses, hasWon] = [stars === MOST_STARS ? run + 1 : 0, 0, true];
      // Much help can beat anyone, so such a win is one step wherever it was won.
      const isOneStep = stars === 1 || (next === 0 && rung === 1);
      next = clampRung(isOneStep ? next + 1 : rung + Math.max(1, run - 1));
    } else if (score < 1 && rung <= clampRung(next)) {
      [run, misses] = [0, misses + 1];
      if (misses >= 2 && hasWon) next = Math.max(0, next - RETREAT);
    }
  }
  return clampRung(next);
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
    const isBelow = last.rung < nextRung(results.slice(0, -1));
    const rung = Math.max(clampRung(last.rung + 1), isBelow ? 0 : nextRung(results));
    return { rung: rung > last.rung ? rung : undefined, isStuck: false };
  }
  const isStuck = before !== undefined && before.score < 1;
  return { rung: isStuck && last.rung > 1 ? Math.min(last.rung - 1, nextRung(results)) : undefined, isStuck };
}
