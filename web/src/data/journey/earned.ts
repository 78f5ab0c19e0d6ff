/** What one game has brought: the difference between the player's past with it and without it. */
import type { SavedGame } from '../games/saved';
import type { Marks } from '../progress';
import { dayOf } from './activity';
import { badgesIn, type BadgeName } from './badges';
import { GOAL, goalsIn, streakOn } from './goal';
import { prizes, type Prize } from './prizes';
import { resultsIn, totalStars } from './results';

export interface Earned {
  badges: BadgeName[];
  prizes: Prize[];
  /** The days of the streak, if this game has met the day's goal. */
  streak?: number;
}

export function earnedBy(game: SavedGame, all: readonly SavedGame[], marks: Marks): Earned {
  const others = all.filter(({ id }) => id !== game.id);
  const isItsFeat = (name: string): boolean => name.startsWith('feat.') && name.endsWith(`.${game.id}`);
  const earlier = Object.fromEntries(Object.entries(marks).filter(([name]) => !isItsFeat(name)));

  const had = badgesIn(others, earlier);
  const [starsBefore, stars] = [totalStars(resultsIn(others, marks)), totalStars(resultsIn(all, marks))];
  const [day, goals] = [dayOf(game.updatedAt), goalsIn(all, marks)];
  const meetsGoal = goals.get(day) === GOAL && goalsIn(others, marks).get(day) !== GOAL;
  return {
    badges: badgesIn(all, marks).flatMap(({ name, isEarned }, at) => (isEarned && !had[at]?.isEarned ? [name] : [])),
    prizes: prizes.filter((prize) => prize.stars > starsBefore && prize.stars <= stars),
    streak: meetsGoal ? streakOn(day, goals).days : undefined,
  };
}
