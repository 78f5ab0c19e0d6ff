/** Which lessons the player has finished. One that both games share counts for both. */
import { noteActivity } from '../../../data/journey/activity';
import { advance, progress } from '../../../data/progress';
import type { Family } from '../../../platform/rules/types';
import { lessonsOf } from './course';
import type { Lesson } from './model';

/** The mark is when it was last finished. Release 0.1 stored 1. */
export function finish({ id }: Lesson): void {
  advance({ [`lesson.${id}`]: Date.now() });
  noteActivity('lesson');
}

export function isFinished({ id }: Lesson): boolean {
  return (progress.value[`lesson.${id}`] ?? 0) > 0;
}

export function tally(family: Family): { done: number; total: number } {
  const lessons = lessonsOf(family);
  return { done: lessons.filter(isFinished).length, total: lessons.length };
}

/** The first unfinished lesson beyond the furthest finished one, so that skipping ahead is respected; else any left. */
export function nextLesson(family: Family): Lesson | undefined {
  const lessons = lessonsOf(family);
  return lessons[lessons.map(isFinished).lastIndexOf(true) + 1] ?? lessons.find((lesson) => !isFinished(lesson));
}
