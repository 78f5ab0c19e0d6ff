import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

interface Schema extends DBSchema {
  /** What is read back may be damaged, or written by a newer version. */
  games: { key: string; value: unknown };
  studies: { key: string; value: unknown };
  tournaments: { key: string; value: unknown };
}

const stores = ['games', 'studies', 'tournaments'] as const;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** The device's database. After a failure, the next call tries to open it again. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => (opened = undefined);
  try {
    return await (opened ??= openDB<Schema>('mekong', 2, {
      upgrade: (older) =>
        stores.forEach((name) => older.objectStoreNames.contains(name) || older.createObjectStore(name)),
      terminated: forget,
      // A newer version in another tab is waiting to upgrade it.
      blocking: (_current, _wanted, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
    }));
  } catch (error) {
    forget();
    throw error;
  }
}

/** Asks the browser not to clear our storage when space is short. Over plain HTTP there is nobody to ask. */
export function requestPersistence(): void {
  if ('storage' in navigator && 'persist' in navigator.storage) navigator.storage.persist().catch(console.warn);
}
