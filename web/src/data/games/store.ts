/** The games on this device. They live in memory, and every change is written through to the database. */
import { batch, signal } from '@preact/signals';
import { randomId } from '../../platform/random';
import { database, entriesIn, type Entry } from '../../platform/storage/database';
import { WriteQueue } from '../queue';
import { isFromNewerVersion, isSavedGame, startsWith, unranked, type SavedGame } from './saved';

export const games = signal<ReadonlyMap<string, SavedGame>>(new Map());
/** Stored games that cannot be read. They are left as they are. */
export const unreadable = signal<ReadonlyMap<string, 'damaged' | 'newer'>>(new Map());
/** The last game that this tab had to keep as a copy, because another tab had played on in it. */
export const lastFork = signal<{ from: string; to: string } | undefined>(undefined);

/** Each game as this tab last saw it in the database. */
const seen = new Map<string, SavedGame>();
const unsaved = new Set<string>();
const otherTabs = new BroadcastChannel('mekong.games');
const queue = new WriteQueue({ unsaved, write, readAll });

export const { isSaving } = queue;

function show(game: SavedGame): void {
  games.value = new Map(games.value).set(game.id, game);
}

function adopt(entries: Entry[]): void {
  const [readable, others] = [new Map(games.value), new Map(unreadable.value)];
  for (const [id, value] of entries) {
    if (isSavedGame(value) && value.id === id) {
      seen.set(id, value);
      readable.set(id, value);
    } else {
      readable.delete(id);
      others.set(id, isFromNewerVersion(value) ? 'newer' : 'damaged');
    }
  }
  batch(() => ([games.value, unreadable.value] = [readable, others]));
}

async function readAll(): Promise<void> {
  const stored = await entriesIn((await database()).transaction('games').store);
  adopt(stored.filter(([id]) => !unsaved.has(id)));
}

/** Shows what has been written to the database by other means. */
export function rereadGames(): Promise<void> {
  return queue.reread();
}

export function loadGames(): Promise<void> {
  otherTabs.onmessage = ({ data: id }: MessageEvent<string>) =>
    void queue.run(async () => {
      const stored = await (await database()).get('games', id);
      if (!unsaved.has(id)) adopt([[id, stored]]);
    });
  return queue.load();
}

/** What to store in place of `stored`, or nothing if that would overwrite moves made in another tab. */
function reconcile(ours: SavedGame, stored: unknown): SavedGame | undefined {
  if (stored === undefined) return ours;
  if (!isSavedGame(stored)) return undefined;
  const known = seen.get(ours.id);
  const isAsKnown = known !== undefined && startsWith(stored, known) && startsWith(known, stored);
  const kept = isAsKnown || startsWith(ours, stored) ? ours : startsWith(stored, ours) ? stored : undefined;
  const wasHelped = [ours, stored].some(({ opponent }) => opponent.kind === 'computer' && !opponent.ranked);
  return kept && wasHelped ? unranked(kept) : kept;
}

async function write(id: string): Promise<void> {
  const transaction = (await database()).transaction('games', 'readwrite');
  const update = async (): Promise<[SavedGame, SavedGame, unknown] | undefined> => {
    const [stored, ours] = [await transaction.store.get(id), games.value.get(id)];
    if (!ours) return undefined;
    const written = reconcile(ours, stored) ?? { ...unranked(ours), id: randomId() };
    await transaction.store.put(written, written.id);
    return [ours, written, stored];
  };
  const [result] = await Promise.all([update(), transaction.done]);
  if (!result) return;

  const [ours, written, stored] = result;
  const latest = games.value.get(id) ?? ours;
  seen.set(written.id, written);
  otherTabs.postMessage(written.id);
  batch(() => {
    if (written.id !== id) {
      unsaved.delete(id);
      adopt([[id, stored]]);
      saveGame({ ...unranked(latest), id: written.id });
      lastFork.value = { from: id, to: written.id };
    } else if (latest === ours) {
      unsaved.delete(id);
      show(written);
    }
  });
}

export function saveGame(game: SavedGame, updatedAt = Date.now()): void {
  show({ ...game, updatedAt });
  unsaved.add(game.id);
  queue.writeUnsaved();
}
