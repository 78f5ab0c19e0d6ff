/** The badges. None is stored: they follow from the games and the marks of progress. */
import { sianRung } from '../../platform/rules';
import type { SavedGame } from '../games/saved';
import type { Marks } from '../progress';
import { dayOf } from './activity';
import { hasFeat, type Feat } from './feats';
import { goalsIn, streakOn } from './goal';
import { placeIndex } from './places';
import { resultsIn, starsIn, type Result } from './results';
import { levelRung, MOST_STARS } from './rungs';

interface Past {
  results: Result[];
  wins: Result[];
  marks: Marks;
  longestStreak: number;
}

/** How far the player has come, and how far it takes. */
type Measure = (past: Past) => [done: number, needed: number];

function once(test: (past: Past) => boolean): Measure {
  return (past) => [Number(test(past)), 1];
}

function feat(name: Feat): Measure {
  return once(({ marks }) => hasFeat(marks, name));
}

/** Counts the different things that the pattern's group finds in the marks' names. */
function marked(pattern: RegExp, needed: number): Measure {
  return ({ marks }) => [new Set(Object.keys(marks).flatMap((name) => pattern.exec(name)?.[1] ?? [])).size, needed];
}

function hasThreeInARow({ results }: Past): boolean {
  return results.some((_, at) => [0, 1, 2].every((later) => results[at + later]?.score === 1));
}

function hasPersisted({ results, wins }: Past): boolean {
  const losses = results.filter(({ score }) => score === 0);
  return wins.some((win) => losses.filter(({ rung, time }) => rung === win.rung && time < win.time).length >= 2);
}

function hasWholePlace({ results }: Past): boolean {
  const stars = starsIn(results).map((count, below) => ({ count, place: placeIndex(below + 1) }));
  return stars.some(({ place }) => stars.every((other) => other.place !== place || other.count === MOST_STARS));
}

const measures = {
  firstWin: once(({ wins }) => wins.length > 0),
  friend: feat('friend'),
  bothGames: ({ wins }) => [new Set(wins.flatMap(({ family }) => family ?? [])).size, 2],
  threeInARow: once(hasThreeInARow),
  persistent: once(hasPersisted),
  wholePlace: once(hasWholePlace),
  swift: feat('swift'),
  knightMate: feat('knightMate'),
  pawnMate: feat('pawnMate'),
  promoter: feat('promoter'),
  comeback: feat('comeback'),
  inTime: feat('inTime'),
  heldOut: feat('heldOut'),
  lessons: marked(/^lesson\.(.+)/, 10),
  puzzles: marked(/^puzzle\.(\w+)\.(?:won|mended)$/, 25),
  endgames: marked(/^endgame\.(.+)/, 10),
  week: ({ longestStreak }) => [longestStreak, 7],
  month: ({ longestStreak }) => [longestStreak, 30],
  expert: once(({ wins }) => wins.some(({ rung, stars }) => rung >= levelRung('expert') && stars === MOST_STARS)),
  source: once(({ wins }) => wins.some(({ rung }) => rung === sianRung())),
} satisfies Record<string, Measure>;

export type BadgeName = keyof typeof measures;

export interface Badge {
  name: BadgeName;
  done: number;
  needed: number;
  isEarned: boolean;
}

export function badgesIn(games: readonly SavedGame[], marks: Marks): Badge[] {
  const results = resultsIn(games, marks);
  const longestStreak = streakOn(dayOf(Date.now()), goalsIn(games, marks)).longest;
  const past = { results, wins: results.filter(({ score }) => score === 1), marks, longestStreak };
  return (Object.keys(measures) as BadgeName[]).map((name) => {
    const [done, needed] = measures[name](past);
    return { name, done, needed, isEarned: done >= needed };
  });
}
