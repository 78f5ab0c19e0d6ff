/** What this tablet knows of its classes, so that all their pupils can sign in and work offline. */
import { computed } from '@preact/signals';
import * as v from 'valibot';
import type { Homework, Roster } from '../../platform/api/generated';
import { request, type Answer } from '../../platform/api/request';
import { remembered } from '../../platform/storage/local';
import { role } from './role';

const Named = { id: v.string(), name: v.string() };
const RosterShape = v.object({ ...Named, code: v.string(), pupils: v.array(v.object(Named)) });
const HomeworkShape = v.object({ id: v.string(), due: v.string(), topics: v.array(v.string()), task: v.object({}) });

export const [known, changeKnown] = remembered('classes', {
  /** The one that was last opened comes first. */
  rosters: v.fallback(v.array(RosterShape), []),
  /** By the class's id. */
  homework: v.fallback(v.record(v.string(), v.array(v.custom<Homework>((one) => v.is(HomeworkShape, one)))), {}),
  /** The server's time when it last answered, and how far this tablet's clock was behind it. */
  serverTime: v.fallback(v.number(), 0),
  clockLag: v.fallback(v.number(), 0),
  /** The account of the pupil who has the tablet now. */
  holder: v.fallback(v.string(), ''),
});

/** The present pupil's, by the day. */
export const homework = computed(() => known.value.homework[role.value.class] ?? []);

/** A time by the server's clock. A tablet with no internet may have any date, and lose it when it is switched off. */
export function classTime(time = Date.now()): number {
  const { serverTime, clockLag } = known.peek();
  return Math.max(serverTime, time + clockLag);
}

export function forgetRoster(code: string): void {
  changeKnown({ rosters: known.peek().rosters.filter((roster) => roster.code !== code) });
}

/** Fetches the names of the class with this code, and keeps them. */
export async function openRoster(code: string): Promise<Answer<Roster>> {
  const answer = await request<Roster>('GET', `rosters/${encodeURIComponent(code)}`);
  if (answer.ok) {
    changeKnown({ rosters: [answer.value, ...known.peek().rosters.filter(({ id }) => id !== answer.value.id)] });
  } else if (answer.code === 'not-found') {
    forgetRoster(code);
  }
  return answer;
}
