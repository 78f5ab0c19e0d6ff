import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

interface Schema extends DBSchema {
  /** What is read back may be damaged, or written by a newer version. */
  games: { key: string; value: unknown };
  studies: { key: string; value: unknown };
  tournaments: { key: string; value: unknown };
}

export type Entry = [id: string, value: unknown];

/** It rises only to add a store. Each value carries the version of its own format. */
const VERSION = 2;
export const stores = ['games', 'studies', 'tournaments'] as const;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function forget(): void {
  opened = undefined;
}

function open(version?: number): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>('mekong', version, {
    upgrade: (older) =>
      stores.forEach((name) => older.objectStoreNames.contains(name) || older.createObjectStore(name)),
    terminated: forget,
    // A newer version in another tab is waiting to upgrade it.
    blocking: (_current, _wanted, event) => {
      (event.target as IDBDatabase).close();
      forget();
    },
  });
}

/** The device's database. After a failure, the next call tries to open it again. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  try {
    return await (opened ??= open(VERSION).catch((error: unknown) => {
      // A newer release has added a store. Ours are still there.
      if (error instanceof DOMException && error.name === 'VersionError') return open();
      throw error;
    }));
  } catch (error) {
    forget();
    throw error;
  }
}

interface Readable {
  getAllKeys(range?: IDBKeyRange): Promise<string[]>;
  getAll(range?: IDBKeyRange): Promise<unknown[]>;
}

export async function entriesIn(store: Readable, range?: IDBKeyRange): Promise<Entry[]> {
  const [ids, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return ids.map((id, index) => [id, values[index]]);
}

/** Asks the browser not to clear our storage when space is short. Over plain HTTP there is nobody to ask. */
export function requestPersistence(): void {
  if ('storage' in navigator && 'persist' in navigator.storage) navigator.storage.persist().catch(console.warn);
}
