/** The tournaments on this device. Like the games, they live in memory and every change is written through. */
import { batch, signal } from '@preact/signals';
import { randomId, randomInteger } from '../../platform/random';
import { database, entriesIn, requestPersistence } from '../../platform/storage/database';
import { WriteQueue } from '../queue';
import { rootId } from '../studies/versions';
import { continues, isSavedTournament, whyUnreadable, type SavedTournament } from './saved';

/** Those that cannot be read are left in the database as they are. */
export const tournaments = signal<ReadonlyMap<string, SavedTournament | 'damaged' | 'newer'>>(new Map());
/** The last one that this tab had to keep as a copy, because another tab had changed it too. */
export const lastFork = signal<{ from: string; to: string } | undefined>(undefined);

/** Each one's revision as this tab last saw it in the database. */
const seen = new Map<string, string>();
/** What is yet to be written. */
export const unsaved = new Map<string, SavedTournament>();
const otherTabs = new BroadcastChannel('mekong.tournaments');
const queue = new WriteQueue({ unsaved, write, readAll });

export const { isSaving } = queue;

function readable(id: string, value: unknown): SavedTournament | 'damaged' | 'newer' {
  if (!isSavedTournament(value) || value.id !== id) return whyUnreadable(value);
  if (unsaved.has(id)) return value;
  seen.set(id, value.revision);
  // The same object, so that nothing is worked out again.
  const shown = tournaments.peek().get(id);
  return typeof shown === 'object' && shown.revision === value.revision ? shown : value;
}

async function readAll(): Promise<void> {
  const stored = await entriesIn((await database()).transaction('tournaments').store);
  tournaments.value = new Map([...stored.map(([id, value]) => [id, readable(id, value)] as const), ...unsaved]);
}

/** Shows what has been written by other tabs, or by a restore. */
export function rereadTournaments(): Promise<void> {
  return queue.reread();
}

export function loadTournaments(): Promise<void> {
  otherTabs.onmessage = () => void queue.reread();
  return queue.load();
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

async function write(id: string): Promise<void> {
  const ours = unsaved.get(id);
  if (!ours) return;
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

export function saveTournament(changed: Omit<SavedTournament, 'revision' | 'updatedAt'>): void {
  const saved = { ...changed, revision: randomId(), updatedAt: Date.now() };
  if (!tournaments.peek().has(saved.id)) requestPersistence();
  unsaved.set(saved.id, saved);
  tournaments.value = new Map(tournaments.peek()).set(saved.id, saved);
  queue.writeUnsaved();
}

export async function deleteTournament(id: string): Promise<void> {
  unsaved.delete(id);
  tournaments.value = new Map([...tournaments.peek()].filter(([other]) => other !== id));
  await queue.run(async () => {
    await (await database()).delete('tournaments', id);
    otherTabs.postMessage(id);
  });
  await rereadTournaments();
}

export function tournamentWith(id: string): SavedTournament | undefined {
  const saved = tournaments.value.get(id);
  return typeof saved === 'object' ? saved : undefined;
}
