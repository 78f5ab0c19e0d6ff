/** What a device knows of the server's copy of a player's things. If it is lost, they are only compared again. */
import { openDB, type IDBPDatabase } from 'idb';
import { storageName } from './store';

async function withLedger<T>(owner: string, work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB(storageName(owner, 'ledger'), 1, {
    upgrade: (made) => made.createObjectStore('notes'),
  });
  return work(database).finally(() => database.close());
}

export function readLedger(owner: string): Promise<Map<string, string>> {
  return withLedger(owner, async (database) => {
    const { store } = database.transaction('notes');
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(keys.map((key, index) => [key as string, String(values[index])]));
  });
}

export async function writeLedger(owner: string, notes: ReadonlyMap<string, string>, replaces: boolean): Promise<void> {
  await withLedger(owner, (database) => {
    const { store, done } = database.transaction('notes', 'readwrite');
    return Promise.all([replaces && store.clear(), ...[...notes].map(([key, value]) => store.put(value, key)), done]);
  });
}
