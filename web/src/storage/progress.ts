/** What the player has achieved in lessons, puzzles and the trainer. */
import { computed } from '@preact/signals';
import { remembered } from './remembered';

/** Named numbers that only ever rise, so that two copies merge without losing anything. */
export type Marks = Readonly<Record<string, number>>;

const [stored, store] = remembered<{ marks: unknown }>('progress', { marks: {} }, {});

/** The marks in a value that may be damaged. */
export function marksIn(value: unknown): Marks {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter((entry): entry is [string, number] => Number.isFinite(entry[1])));
}

export const progress = computed(() => marksIn(stored.value.marks));

export function advance(marks: Marks): void {
  const risen = Object.entries(marks).filter(([name, value]) => value > (progress.value[name] ?? 0));
  if (risen.length > 0) store({ marks: { ...progress.value, ...Object.fromEntries(risen) } });
}
