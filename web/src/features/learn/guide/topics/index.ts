import type { Topic } from '../model';
import { computer, questions } from './app';
import { games, goal, pieces, promotion, setup } from './basics';
import { counting, draws, mates } from './draws';
import { leaps } from './leaps';
import { moreRules } from './moreRules';
import { chess, opening, tips } from './strategy';

/** The how-to-play pages, in reading order. */
export const topics: Topic[] = [
  games,
  goal,
  setup,
  pieces,
  leaps,
  promotion,
  draws,
  counting,
  mates,
  moreRules,
  chess,
  computer,
  tips,
  opening,
  questions,
];
