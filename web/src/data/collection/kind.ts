import * as v from 'valibot';
import type { Store } from '../../platform/storage/store';

/** What a collection holds, and how two versions of one item become one. */
export interface Kind<T> {
  name: string;
  /** Of the stored form. A value of a later version is neither read nor changed. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** Where an owner's items are kept. */
  store: (owner: string) => Store;
  /** One version that holds all that the two do, if there is one. Where they are as good as each other, `ours`. */
  join: (ours: T, theirs: T) => T | undefined;
  /** A version that is kept beside another, under a new id. A kind whose versions always join has none. */
  copy?: (item: T, id: string) => T;
  /** Of two versions that have parted, the one with the higher number keeps the id. */
  precedence?: (item: T) => number;
}

const Deletion = v.object({ deleted: v.literal(true) });

/** A deletion is stored as a version, so that older versions do not bring the item back. */
export function isDeletion(stored: unknown): boolean {
  return v.is(Deletion, stored);
}

/** The item that is stored under `id`, if this release can read it. */
export function itemOf<T>(kind: Kind<T>, id: string, stored: unknown): T | undefined {
  if (!v.is(kind.schema, stored) || isDeletion(stored)) return undefined;
  const item = { ...(stored as object) } as T & { id?: string; edits?: unknown };
  delete item.edits;
  return (item.id ?? id) === id ? item : undefined;
}

/** Copies of one item share an id, but for a number after a dash. */
export function rootId(id: string): string {
  return id.replace(/-\d+$/, '');
}
