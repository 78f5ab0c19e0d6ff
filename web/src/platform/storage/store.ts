/** What is read back may be damaged, or written by a newer release. */
export type Entry = [id: string, value: unknown];

/** Values by their ids. Asking for an id also gives those that add a dash and more to it. */
export interface Store {
  /** With no ids, all. */
  read: (ids?: readonly string[]) => Promise<Entry[]>;
  /** Reads these, and writes what `change` makes of them, with no other tab's write in between. */
  update: (ids: readonly string[], change: (stored: Entry[]) => Entry[]) => Promise<void>;
}

/** The first owner has an empty id, and the names that release 0.1 used. */
export function storageName(owner: string, ...parts: string[]): string {
  return ['mekong', owner, ...parts].filter(Boolean).join('.');
}
