/** A pupil's attempts, one item a day. Homework and the teacher's report are worked out from them. */
import { computed } from '@preact/signals';
import * as v from 'valibot';
import type { Homework } from '../../platform/api/generated';
import { variants } from '../../platform/rules';
import { databaseStore } from '../../platform/storage/database';
import { collectionOf } from '../collection/collection';
import { owner } from '../owner';
import { roleOf } from './role';

const DAY = 86_400_000;

export const Play = v.object({
  variant: v.picklist(variants),
  fen: v.optional(v.string()),
  /** With spaces between them. */
  actions: v.string(),
  /** The wrong move that came next, and the right one. */
  wrong: v.optional(v.string()),
  right: v.optional(v.string()),
});

/** One day's work at one thing. Times are by the server's clock. */
const Attempt = v.object({
  /** Such as `puzzle.ID` or `game.ID`. */
  subject: v.string(),
  /** Such as `puzzle.fork` or `opponent.3`. */
  topics: v.array(v.string()),
  at: v.number(),
  misses: v.number(),
  solved: v.optional(v.number()),
  /** The latest miss, or else the solution. */
  play: v.optional(Play),
  /** The id of a saved game. */
  game: v.optional(v.string()),
});
const Day = v.object({ version: v.literal(1), attempts: v.array(Attempt) });

export type Play = v.InferOutput<typeof Play>;
export type Attempt = v.InferOutput<typeof Attempt>;
type Day = v.InferOutput<typeof Day>;

/** The higher of each number, with the moves of the one that has more misses. */
function joinAttempts(one: Attempt, other: Attempt): Attempt {
  const moves = ({ topics, play, game }: Attempt): string => JSON.stringify([topics, play, game]);
  const isFirst = one.misses === other.misses ? moves(one) > moves(other) : one.misses > other.misses;
  const { subject, topics, misses, play, game } = isFirst ? one : other;
  const solved = Math.max(one.solved ?? 0, other.solved ?? 0) || undefined;
  return { subject, topics, at: Math.max(one.at, other.at), misses, solved, play, game };
}

export function joinDays(ours: Day, theirs: Day): Day {
  const joined = new Map<string, Attempt>();
  for (const attempt of [...ours.attempts, ...theirs.attempts]) {
    joined.set(attempt.subject, joinAttempts(attempt, joined.get(attempt.subject) ?? attempt));
  }
  return { version: 1, attempts: [...joined.values()].sort((a, b) => (a.subject < b.subject ? -1 : 1)) };
}

export const attemptsOf = collectionOf<Day>({
  name: 'attempts',
  version: 1,
  schema: Day,
  store: databaseStore('attempts'),
  join: joinDays,
});

export const attempts = computed(() => [...attemptsOf().items.value.values()].flatMap((day) => day.attempts));

/** Adds to the day's work at its subject. It keeps nothing of a player who is in no class. */
export async function noteAttempt(attempt: Attempt, player = owner.peek()): Promise<void> {
  if (!roleOf(player)[0].peek().class) return;
  const [days, id] = [attemptsOf(player), String(Math.floor(attempt.at / DAY))];
  await days.load();
  const day = days.items.peek().get(id) ?? { version: 1, attempts: [] };
  const before = day.attempts.find(({ subject }) => subject === attempt.subject);
  const misses = attempt.misses && attempt.misses + (before?.misses ?? 0);
  days.save(id, joinDays(day, { version: 1, attempts: [{ ...attempt, misses }] }));
}

/** The subjects that have been solved for this homework. The server counts the same for the report. */
export function solvedFor({ topics, since }: Homework, all = attempts.value): Set<string> {
  const isWanted = (topic: string): boolean => topics.some((wanted) => `${topic}.`.startsWith(`${wanted}.`));
  const solved = all.filter((one) => one.solved !== undefined && one.solved >= since && one.topics.some(isWanted));
  return new Set(solved.map(({ subject }) => subject));
}
