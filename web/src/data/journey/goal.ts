/** The day's goal, and the streak of days on which it was met. */
import type { SavedGame } from '../games/saved';
import type { Marks } from '../progress';
import { activityIn, dayOf } from './activity';

/** The goal is this many puzzles or drills. A lesson or a game is worth all of them. */
export const GOAL = 3;
/** A game that is given up sooner was hardly played. */
const LEAST_PLIES = 10;
const DAY = 86_400_000;

export function isPlayedOut({ outcome, plies, record }: SavedGame): boolean {
  return (
    outcome !== undefined && (plies >= LEAST_PLIES || (['checkmate', 'check'].includes(outcome.reason) && !record.fen))
  );
}

/** What stays of a game that is deleted. */
export function goalMarks(game: SavedGame): Marks {
  return isPlayedOut(game) ? { [`played.${dayOf(game.updatedAt)}`]: 1 } : {};
}

/** How much of the goal was done on each day. */
export function goalsIn(games: Iterable<SavedGame>, marks: Marks): Map<string, number> {
  const days = new Map<string, number>();
  for (const [day, { lesson, puzzle, drill }] of activityIn(marks)) {
    days.set(day, Math.min(GOAL, lesson * GOAL + puzzle + drill));
  }
  for (const name of [marks, ...[...games].map(goalMarks)].flatMap((some) => Object.keys(some))) {
    if (name.startsWith('played.')) days.set(name.slice('played.'.length), GOAL);
  }
  return days;
}

export function dayBefore(day: string, days: number): string {
  return new Date(Date.parse(day) - days * DAY).toISOString().slice(0, 10);
}

export interface Streak {
  days: number;
  longest: number;
}

/** The days on which the goal was met, with never two missed in a row. Today is not missed until it is over. */
export function streakOn(today: string, goals: ReadonlyMap<string, number>): Streak {
  const met = [...goals].flatMap(([day, done]) => (done >= GOAL ? [Date.parse(day)] : [])).filter(Number.isFinite);
  const now = Date.parse(today);
  let [run, last, days, longest] = [0, -Infinity, 0, 0];
  for (const day of met.sort((a, b) => a - b)) {
    [run, last] = [day - last <= 2 * DAY ? run + 1 : 1, day];
    longest = Math.max(longest, run);
    // A clock that was once wrong may have left days in the future.
    if (day <= now && now - day <= 2 * DAY) days = run;
  }
  return { days, longest };
}
