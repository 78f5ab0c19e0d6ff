/** The games on this device. They live in memory, and every change is written through to the database. */
import { batch, signal } from '@preact/signals';
import { randomId } from '../random';
import { database } from './database';
import { isFromNewerVersion, isSavedGame, startsWith, unranked, type SavedGame } from './saved';

export const games = signal<ReadonlyMap<string, SavedGame>>(new Map());
/** Stored games that cannot be read. They are left as they are. */
export const unreadable = signal<ReadonlyMap<string, 'damaged' | 'newer'>>(new Map());
/** Whether the last attempt to use the database worked. */
export const isSaving = signal(true);
/** The last game that this tab had to keep as a copy, because another tab had played on in it. */
export const lastFork = signal<{ from: string; to: string } | undefined>(undefined);

/** Each game as this tab last saw it in the database. */
const seen = new Map<string, SavedGame>();
const unsaved = new Set<string>();
const otherTabs = new BroadcastChannel('mekong.games');
let queue = Promise.resolve();

/** How long the app waits for a database that does not answer. */
const PATIENCE = 3000;
const RETRY_EVERY = 10_000;

function show(game: SavedGame): void {
  games.value = new Map(games.value).set(game.id, game);
}

function adopt(entries: [string, unknown][]): void {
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

/** Runs the database's work in order, and notes whether it succeeds. */
function enqueue(work: () => Promise<void>): Promise<void> {
  return (queue = queue.then(work).catch((error: unknown) => {
    console.warn(error);
    isSaving.value = false;
  }));
}

async function readAll(): Promise<void> {
  const { store } = (await database()).transaction('games');
  const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  adopt(ids.map((id, index): [string, unknown] => [id, values[index]]).filter(([id]) => !unsaved.has(id)));
}

/** Shows what has been written to the database by other means. */
export function rereadGames(): Promise<void> {
  return enqueue(readAll);
}

export async function loadGames(): Promise<void> {
  otherTabs.onmessage = ({ data: id }: MessageEvent<string>) =>
    void enqueue(async () => {
      const stored = await (await database()).get('games', id);
      if (!unsaved.has(id)) adopt([[id, stored]]);
    });
  // A tab that was frozen or kept for the Back button has missed those messages.
  document.addEventListener('visibilitychange', () => {
    writeUnsaved();
    if (!document.hidden) void enqueue(readAll);
  });
  setInterval(writeUnsaved, RETRY_EVERY);

  isSaving.value = false;
  const reading = enqueue(async () => {
    await readAll();
    isSaving.value = true;
  });
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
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

function writeUnsaved(): void {
  if (unsaved.size === 0) return;
  void enqueue(async () => {
    for (const id of [...unsaved]) await write(id);
    isSaving.value = true;
  });
}

/** Keeps a game. A write that fails is tried again and again, so nothing is lost once there is room. */
export function saveGame(game: SavedGame, updatedAt = Date.now()): void {
  show({ ...game, updatedAt });
  unsaved.add(game.id);
  writeUnsaved();
}
