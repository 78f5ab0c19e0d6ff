/** What to do next, on the way from the first lesson to beating Expert. */
import { wins } from '../../data/games/listing';
import { progress } from '../../data/progress';
import { levels } from '../../platform/rules';
import type { Family, Level } from '../../platform/rules/types';
import { nextLesson } from './lessons/finished';
import type { Lesson } from './lessons/model';

export type Suggestion =
  { kind: 'lesson'; lesson: Lesson } | { kind: 'level'; level: Level } | { kind: 'puzzles' | 'endgames' };

/** A win over a higher level counts too. */
function hasBeaten(level: Level): boolean {
  return wins.value.some((win) => levels.indexOf(win.level) >= levels.indexOf(level));
}

function hasProgress(prefix: string): boolean {
  return Object.keys(progress.value).some((name) => name.startsWith(prefix));
}

export function suggestion(family: Family): Suggestion {
  const lesson = nextLesson(family);
  if (lesson) return { kind: 'lesson', lesson };
  if (!hasBeaten('easy')) return { kind: 'level', level: 'easy' };
  if (!hasProgress('puzzle.')) return { kind: 'puzzles' };
  if (!hasBeaten('normal')) return { kind: 'level', level: 'normal' };
  if (!hasProgress('endgame.')) return { kind: 'endgames' };
  return hasBeaten('expert') ? { kind: 'puzzles' } : { kind: 'level', level: 'expert' };
}
