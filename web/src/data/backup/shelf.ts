import type { Entry } from '../../platform/storage/database';
import { freeId, rootId } from '../studies/versions';

/** One store's contents while a backup is merged into them, and what that has changed. */
export class Shelf {
  readonly added = new Set<string>();
  /** Those that were there before, and have been brought up to date. */
  readonly updated = new Set<string>();
  readonly values: Map<string, unknown>;

  constructor(entries: Entry[]) {
    this.values = new Map(entries);
  }

  /** Stores a value under its id or, if that is taken, beside it. Returns where. */
  add(id: string, valueWith: (id: string) => unknown): string {
    const free = freeId(id, (other) => this.values.has(other));
    this.values.set(free, valueWith(free));
    this.added.add(free);
    return free;
  }

  update(id: string, value: unknown): void {
    if (isSame(value, this.values.get(id))) return;
    this.values.set(id, value);
    if (!this.added.has(id)) this.updated.add(id);
  }

  /** What this version cannot read is carried over as it is, since a later one may. */
  addUnreadable([id, value]: Entry): void {
    const isKnown = [...this.values].some(([other, stored]) => rootId(other) === rootId(id) && isSame(stored, value));
    if (!isKnown) this.add(id, () => value);
  }
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The ids of the items in each group. */
export function groups<T extends { id: string }>(items: T[], groupOf: (item: T) => string): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const item of items) found.set(groupOf(item), [...(found.get(groupOf(item)) ?? []), item.id]);
  return found;
}
