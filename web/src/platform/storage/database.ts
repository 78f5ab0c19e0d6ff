/** IndexedDB, with one database for each owner. */
import { signal } from '@preact/signals';
import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { storageName, type Entry, type Store } from './store';

/** It rises only to add a store. Each value carries the version of its own format. */
const VERSION = 4;
export const stores = ['games', 'studies', 'tournaments', 'reviews', 'attempts'] as const;

const opened = new Map<string, Promise<IDBPDatabase>>();

function open(owner: string, version?: number): Promise<IDBPDatabase> {
  return openDB(storageName(owner), version, {
    upgrade: (older) =>
      stores.forEach((name) => older.objectStoreNames.contains(name) || older.createObjectStore(name)),
    terminated: () => opened.delete(owner),
    // Another tab is waiting to upgrade it or to delete it.
    blocking: (_current, _wanted, event) => {
      (event.target as IDBDatabase).close();
      opened.delete(owner);
    },
  });
}

/** After a failure, the next call tries to open it again. */
function database(owner: string): Promise<IDBPDatabase> {
  const opening =
    opened.get(owner) ??
    open(owner, VERSION).catch((error: unknown) => {
      // A newer release has added a store. Ours are still there.
      if (error instanceof DOMException && error.name === 'VersionError') return open(owner);
      throw error;
    });
  opened.set(owner, opening);
  opening.catch(() => opened.delete(owner));
  return opening;
}

async function entriesIn(
  store: IDBPObjectStore<unknown, [string], string, 'readonly' | 'readwrite'>,
  ids?: readonly string[],
): Promise<Entry[]> {
  // In IndexedDB's order, a full stop comes just after a dash.
  const ranges = ids?.map((id) => IDBKeyRange.bound(id, `${id}.`)) ?? [undefined];
  const found = await Promise.all(ranges.map((range) => Promise.all([store.getAllKeys(range), store.getAll(range)])));
  return found.flatMap(([keys, values]) => keys.map((key, index): Entry => [key as string, values[index]]));
}

export function databaseStore(name: (typeof stores)[number]): (owner: string) => Store {
  return (owner) => ({
    read: async (ids) => entriesIn((await database(owner)).transaction<string>(name).store, ids),
    update: async (ids, change) => {
      const transaction = (await database(owner)).transaction<string, 'readwrite'>(name, 'readwrite');
      const { store } = transaction;
      const writing = entriesIn(store, ids).then((stored) =>
        Promise.all(change(stored).map(([id, value]) => store.put(value, id))),
      );
      writing.catch(() => transaction.error ?? transaction.abort());
      await Promise.all([writing, transaction.done]);
    },
  });
}

export async function countStored(owner: string, names: (typeof stores)[number][]): Promise<number> {
  const counts = await Promise.all(names.map(async (name) => (await database(owner)).count(name)));
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Whether the browser has promised not to clear our storage by itself, once that is known. */
export const isPersistent = signal<boolean | undefined>(undefined);

function askOfPersistence(question: 'persist' | 'persisted'): void {
  // Over plain HTTP, and before Safari 15.2, there is nobody to ask.
  const canAsk = 'storage' in navigator && 'persist' in navigator.storage;
  const answer = canAsk ? navigator.storage[question]() : Promise.resolve(false);
  answer.then((is) => (isPersistent.value = is), console.warn);
}

export function learnPersistence(): void {
  askOfPersistence('persisted');
}

/** Asks the browser not to clear our storage when space is short. */
export function requestPersistence(): void {
  askOfPersistence('persist');
}
