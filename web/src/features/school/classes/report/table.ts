/** The report in words, for the screen and for a spreadsheet. */
import type { Syllabus } from '../../../../chess/task/syllabus';
import type { ClassReport, Grade, Homework } from '../../../../platform/api/generated';
import { dayOf, taskName, topicName } from '../../pupil/names';
import { text } from '../text';

export type Status = 'done' | 'late' | 'stuck' | 'begun' | 'untouched';

export const totals = ['lessons', 'puzzles', 'wins'] as const;

export function statusOf({ done, misses, stuck, done_at }: Grade, { due }: Homework): Status {
  if (done_at !== undefined) return dayOf(done_at) > due ? 'late' : 'done';
  return stuck ? 'stuck' : done + misses > 0 ? 'begun' : 'untouched';
}

export function gradeText(grade: Grade, one: Homework): string {
  return text(`status.${statusOf(grade, one)}`, { done: grade.done, needs: one.needs });
}

/** All the homework, however old. No cell looks like a fraction, which a spreadsheet would take for a date. */
export function rowsOf(syllabus: Syllabus, { homework, pupils, difficulties }: ClassReport): string[][] {
  const head = [
    text('pupil.name'),
    text('report.stuck'),
    ...homework.map((one) => `${taskName(syllabus, one)} (${one.due})`),
    ...totals.map((total) => text(`report.${total}`)),
    text('report.worked'),
  ];
  const rows = pupils.map((row) => [
    row.name,
    row.stuck_at ? topicName(syllabus, row.stuck_at, homework) : '',
    ...row.grades.map((grade, column) => gradeText(grade, homework[column] as Homework)),
    ...totals.map((total) => String(row[total])),
    row.worked_at === null ? '' : dayOf(row.worked_at),
  ]);
  const hardest = difficulties.map((one) => [
    topicName(syllabus, one.topic, homework),
    text('report.missed', { ...one }),
  ]);
  return [head, ...rows, ...(hardest.length > 0 ? [[], [text('report.hardest')], ...hardest] : [])];
}
