/** What a backup takes from the device, and how it goes back. Sign-in state, the codes of seats and caches stay behind. */
import { database, entriesIn, requestPersistence, type Entry } from '../../platform/storage/database';
import { storedFields, storeFields } from '../../platform/storage/remembered';
import { games, rereadGames } from '../games/store';
import { advance, marksIn, progress } from '../progress';
import { rereadTournaments, unsaved } from '../tournaments/store';
import { readBackup, writeBackup, type Contents, type Refusal } from './file';
import { mergeGames } from './mergeGames';
import { mergeStudies } from './mergeStudies';
import { mergeTournaments } from './mergeTournaments';
import { Shelf } from './shelf';

/** The database's stores, each with its way to merge. */
const stores = { games: mergeGames, studies: mergeStudies, tournaments: mergeTournaments };
/** The names given to `remembered` under which the player's own choices are kept. */
const preferences = ['settings', 'choices', 'board', 'training', 'analysis', 'together'];

type Store = keyof typeof stores;
const storeNames = Object.keys(stores) as Store[];
/** All that a backup may hold. */
export const parts = [...storeNames, 'progress', ...preferences];

/** How many things of each kind a restore has brought. */
export type Restored = Record<`${Store}.${'added' | 'updated'}` | 'progress' | 'preferences', number>;

export async function backUp(): Promise<string> {
  const contents: Contents = { progress: Object.entries(progress.value) };
  for (const name of preferences) contents[name] = Object.entries(storedFields(name));
  for (const name of storeNames) contents[name] = await entriesIn((await database()).transaction(name).store);
  // When the storage is full, the latest moves are only in memory.
  contents.games = [...new Map([...(contents.games ?? []), ...games.value])];
  contents.tournaments = [...new Map([...(contents.tournaments ?? []), ...unsaved])];
  return writeBackup(contents);
}

/** One transaction, so that a failure leaves every store as it was. */
async function restoreStores(contents: Contents, restored: Partial<Restored>): Promise<void> {
  const transaction = (await database()).transaction(storeNames, 'readwrite');
  const mergeAll = async (): Promise<void> => {
    for (const name of storeNames) {
      const store = transaction.objectStore(name);
      const shelf = new Shelf(await entriesIn(store));
      stores[name](shelf, contents[name] ?? []);
      await Promise.all([...shelf.added, ...shelf.updated].map((id) => store.put(shelf.values.get(id), id)));
      [restored[`${name}.added`], restored[`${name}.updated`]] = [shelf.added.size, shelf.updated.size];
    }
  };
  const merging = mergeAll();
  merging.catch(() => transaction.error ?? transaction.abort());
  await Promise.all([merging, transaction.done]);
}

function restoreProgress(saved: Entry[]): number {
  const before = progress.value;
  advance(marksIn(Object.fromEntries(saved)));
  return Object.entries(progress.value).filter(([name, value]) => value !== before[name]).length;
}

/** Takes only the fields that the player has not set on this device. */
function restorePreferences(name: string, saved: Entry[]): number {
  const own = storedFields(name);
  const taken = saved.filter(([field]) => field !== 'version' && !(field in own));
  try {
    if (taken.length > 0) storeFields(name, { ...Object.fromEntries(taken), ...own });
    return taken.length;
  } catch {
    // The games are in by now, so the restore has not failed. It just reports no settings.
    return 0;
  }
}

export async function restore(file: Blob): Promise<Partial<Restored> | Refusal> {
  const contents = await readBackup(file, parts);
  if (typeof contents === 'string') return contents;
  const restored: Partial<Restored> = {};
  requestPersistence();
  await restoreStores(contents, restored);
  await Promise.all([rereadGames(), rereadTournaments()]);
  restored.progress = restoreProgress(contents.progress ?? []);
  restored.preferences = preferences.reduce((sum, name) => sum + restorePreferences(name, contents[name] ?? []), 0);
  return restored;
}
