/** What the player has achieved in lessons, puzzles and the trainer. */
import { computed } from '@preact/signals';
import { remembered, storedFields } from '../platform/storage/remembered';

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
  // A tab that was frozen has missed what the others stored.
  const merged = { ...progress.value };
  for (const [name, value] of [marksIn(storedFields('progress').marks), marks].flatMap((some) =>
    Object.entries(some),
  )) {
    if (value > (merged[name] ?? 0)) merged[name] = value;
  }
  if (Object.entries(merged).some(([name, value]) => value !== progress.value[name])) store({ marks: merged });
}
