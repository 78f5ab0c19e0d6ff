/** The tournaments on this device. Like the games, they live in memory and every change is written through. */
import { batch, signal } from '@preact/signals';
import { randomId, randomInteger } from '../random';
import { database, requestPersistence } from '../storage/database';
import { rootId } from '../studies/versions';
import { continues, isSavedTournament, TOURNAMENT_FORMAT, type SavedTournament } from './saved';

/** Those that cannot be read are left in the database as they are. */
export const tournaments = signal<ReadonlyMap<string, SavedTournament | 'damaged' | 'newer'>>(new Map());
export const isSaving = signal(true);
/** The last one that this tab had to keep as a copy, because another tab had changed it too. */
export const lastFork = signal<{ from: string; to: string } | undefined>(undefined);

/** Each one's revision as this tab last saw it in the database. */
const seen = new Map<string, string>();
/** What is yet to be written. */
export const unsaved = new Map<string, SavedTournament>();
const otherTabs = new BroadcastChannel('mekong.tournaments');
let queue = Promise.resolve();

/** How long the screens wait for a database that does not answer. */
const PATIENCE = 3000;
const RETRY_EVERY = 10_000;

function inTurn(work: () => Promise<void>): Promise<void> {
  queue = queue.then(work).catch((error: unknown) => {
    isSaving.value = false;
    console.warn(error);
  });
  return queue;
}

function readable(id: string, value: unknown): SavedTournament | 'damaged' | 'newer' {
  if (!isSavedTournament(value) || value.id !== id) {
    return Number((Object(value) as { version?: unknown }).version) > TOURNAMENT_FORMAT ? 'newer' : 'damaged';
  }
  if (unsaved.has(id)) return value;
  seen.set(id, value.revision);
  // The same object, so that nothing is worked out again.
  const shown = tournaments.peek().get(id);
  return typeof shown === 'object' && shown.revision === value.revision ? shown : value;
}

/** Shows what has been written by other tabs, or by a restore. */
export function rereadTournaments(): Promise<void> {
  return inTurn(async () => {
    const { store } = (await database()).transaction('tournaments');
    const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    tournaments.value = new Map([...ids.map((id, at) => [id, readable(id, values[at])] as const), ...unsaved]);
    if (unsaved.size === 0) isSaving.value = true;
  });
}

export async function loadTournaments(): Promise<void> {
  otherTabs.onmessage = () => void rereadTournaments();
  // A tab that was frozen has missed those messages.
  document.addEventListener('visibilitychange', () => {
    writeUnsaved();
    if (!document.hidden) void rereadTournaments();
  });
  setInterval(writeUnsaved, RETRY_EVERY);
  isSaving.value = false;
  await Promise.race([rereadTournaments(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}

/** What to keep of ours, given what is stored: ours, theirs if it has gone further, or else ours as a copy. */
function reconciled(ours: SavedTournament, stored: unknown): SavedTournament {
  if (stored === undefined) return ours;
  if (isSavedTournament(stored)) {
    if (stored.revision === seen.get(ours.id) || continues(ours, stored)) return ours;
    if (continues(stored, ours)) return stored;
  }
  return { ...ours, id: `${rootId(ours.id)}-${randomInteger()}` };
}

async function write(ours: SavedTournament): Promise<void> {
  const transaction = (await database()).transaction('tournaments', 'readwrite');
  const update = async (): Promise<SavedTournament> => {
    const kept = reconciled(ours, await transaction.store.get(ours.id));
    await transaction.store.put(kept, kept.id);
    return kept;
  };
  const [kept] = await Promise.all([update(), transaction.done]);
  otherTabs.postMessage(kept.id);

  const latest = unsaved.get(ours.id) ?? ours;
  if (kept.revision === ours.revision) seen.set(kept.id, kept.revision);
  if (latest === ours || kept.id !== ours.id) unsaved.delete(ours.id);
  if (kept.id !== ours.id) {
    batch(() => {
      saveTournament({ ...latest, id: kept.id });
      lastFork.value = { from: ours.id, to: kept.id };
    });
  }
  if (kept !== ours) void rereadTournaments();
}

function writeUnsaved(): void {
  if (unsaved.size === 0) return;
  void inTurn(async () => {
    for (const ours of [...unsaved.values()]) await write(ours);
    isSaving.value = true;
  });
}

/** A write that fails is tried again and again, so nothing is lost once there is room. */
export function saveTournament(changed: Omit<SavedTournament, 'revision' | 'updatedAt'>): void {
  const saved = { ...changed, revision: randomId(), updatedAt: Date.now() };
  if (!tournaments.peek().has(saved.id)) requestPersistence();
  unsaved.set(saved.id, saved);
  tournaments.value = new Map(tournaments.peek()).set(saved.id, saved);
  writeUnsaved();
}

export async function deleteTournament(id: string): Promise<void> {
  unsaved.delete(id);
  tournaments.value = new Map([...tournaments.peek()].filter(([other]) => other !== id));
  await inTurn(async () => {
    await (await database()).delete('tournaments', id);
    otherTabs.postMessage(id);
  });
  await rereadTournaments();
}

export function tournamentWith(id: string): SavedTournament | undefined {
  const saved = tournaments.value.get(id);
  return typeof saved === 'object' ? saved : undefined;
}
