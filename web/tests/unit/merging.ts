import { expect } from 'vitest';
import { contentOf } from '../../src/data/collection/edits';
import type { Kind } from '../../src/data/collection/kind';
import { Merge } from '../../src/data/collection/merge';
import type { Entry } from '../../src/platform/storage/store';

const entriesOf = (items: { id: string }[]) => items.map((item): Entry => [item.id, item]);

function merged<T>(kind: Kind<T>, stored: Entry[], incoming: Entry[]) {
  const merge = new Merge(kind, new Map(stored));
  for (const [id, value] of incoming) merge.receive(id, value);
  return merge;
}

/** What a device holds after a restore, having checked that neither the same backup nor its own adds to that. */
export function restored<T extends { id: string }>(kind: Kind<T>, device: T[], backup: T[]): T[] {
  const after = merged(kind, entriesOf(device), entriesOf(backup)).entries();
  for (const again of [entriesOf(backup), after]) expect([...merged(kind, after, again).changed]).toEqual([]);
  return after.map(([, value]) => JSON.parse(contentOf(value)) as T);
}
