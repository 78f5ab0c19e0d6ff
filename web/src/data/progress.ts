/** What the player has achieved in lessons, puzzles and the trainer. */
import { computed } from '@preact/signals';
import * as v from 'valibot';
import { localStore } from '../platform/storage/local';
import { collectionOf } from './collection/collection';

/** Named numbers that only ever rise, so that two copies merge without losing anything. */
export type Marks = Readonly<Record<string, number>>;

const Progress = v.object({ version: v.optional(v.literal(1)), marks: v.optional(v.unknown()) });
type Progress = v.InferOutput<typeof Progress>;

/** The marks in a value that may be damaged. */
export function marksIn(progress: Progress | undefined): Marks {
  const entries = Object.entries(progress?.marks ?? {});
  return Object.fromEntries(entries.filter((entry): entry is [string, number] => Number.isFinite(entry[1])));
}

function join(ours: Progress | undefined, theirs: Progress): Progress {
  const marks = marksIn(ours);
  const higher = Object.entries(marksIn(theirs)).filter(([name, value]) => value > (marks[name] ?? 0));
  return ours && higher.length === 0 ? ours : { marks: { ...marks, ...Object.fromEntries(higher) }, version: 1 };
}

export const progressOf = collectionOf<Progress>({
  name: 'progress',
  version: 1,
  schema: Progress,
  store: localStore(['progress']),
  join,
});

export const progress = computed(() => marksIn(progressOf().items.value.get('progress')));

export function advance(marks: Marks): void {
  const before = progressOf().items.peek().get('progress');
  const after = join(before, { marks });
  if (after !== before) progressOf().save('progress', after);
}
