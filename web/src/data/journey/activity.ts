/** The dated record of lessons, puzzles and drills. It is kept among the marks of progress, so it merges as they do. */
import { owner } from '../owner';
import { advance, progress, type Marks } from '../progress';

export const activities = ['lesson', 'puzzle', 'drill'] as const;
export type Activity = (typeof activities)[number];
export type Done = Record<Activity, number>;

/** The date on the device's own calendar, as `2027-01-31`. */
export function dayOf(time: number): string {
  const date = new Date(time);
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** Each device counts under its own name, so that the counts of two add up. */
export function noteActivity(activity: Activity, time = Date.now()): void {
  const name = `day.${dayOf(time)}.${activity}.${owner.peek().editor}`;
  advance({ [name]: (progress.peek()[name] ?? 0) + 1 });
}

/** How much was done on each day. Release 0.1 kept no such record. */
export function activityIn(marks: Marks): Map<string, Done> {
  const days = new Map<string, Done>();
  for (const [name, count] of Object.entries(marks)) {
    const [, day, kind] = /^day\.(\d{4}-\d\d-\d\d)\.(\w+)\./.exec(name) ?? [];
    const activity = activities.find((known) => known === kind);
    if (!day || !activity) continue;
    const done = days.get(day) ?? { lesson: 0, puzzle: 0, drill: 0 };
    days.set(day, { ...done, [activity]: done[activity] + count });
  }
  return days;
}
