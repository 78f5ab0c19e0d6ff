/** The endgame tables on this device. They are a cache, in a database of their own: what is lost is made again. */
import { openDB, type IDBPDatabase } from 'idb';
import type { GameRecord } from '../rules/types';
import type { Analyst } from '../wasm/study_scalar';
import { report } from './serve';

/** About how long a table's longest line is, for guessing how far its making has come. */
const USUAL_PLIES = 70;
/** A store that does not open must not keep the player waiting. */
const TIMEOUT = 3000;
/** A table of more bytes is stored as a blob, which is never copied whole. Some browsers cannot store one. */
const LARGE = 8 << 20;

let opened: Promise<IDBPDatabase | undefined> | undefined;

async function withStore(work: (database: IDBPDatabase) => Promise<unknown>): Promise<unknown> {
  try {
    const database = await (opened ??= Promise.race([
      openDB('mekong-tables', 1, { upgrade: (created) => created.createObjectStore('tables') }),
      new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT)),
    ]));
    return database && (await work(database));
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

async function addStored(analyst: Analyst, names: string[]): Promise<void> {
  for (const name of names) {
    const bytes = await withStore(async (database) => {
      const stored: unknown = await database.get('tables', name);
      return stored instanceof Blob ? new Uint8Array(await stored.arrayBuffer()) : stored;
    });
    if (bytes instanceof Uint8Array) analyst.addTable(name, bytes);
  }
}

/** Gives the analyst the stored tables of this position, and of those that one capture leads to. */
export async function loadTables(analyst: Analyst, record: GameRecord): Promise<void> {
  await addStored(analyst, analyst.nearbyTables(record));
  await addStored(analyst, analyst.missingTables(record));
}

/** Gives the analyst the tables of this position, and makes and keeps those that are missing or damaged. */
export async function makeTables(analyst: Analyst, record: GameRecord): Promise<void> {
  if (analyst.missingTables(record).length === 0) return;
  analyst.dropTables();
  await addStored(analyst, analyst.missingTables(record));
  const missing = analyst.missingTables(record);
  for (const [made, name] of missing.entries()) {
    const onPly = (plies: number): void =>
      report({ task: 'tables', done: (made + Math.min(plies / USUAL_PLIES, 0.95)) / missing.length });
    onPly(0);
    // The browser holds a blob outside this worker's memory.
    const pieces: Blob[] = [];
    analyst.makeTable(record, onPly, (piece) => pieces.push(new Blob([piece])));
    const file = new Blob(pieces);
    await withStore(async (database) =>
      database.put('tables', file.size > LARGE ? file : new Uint8Array(await file.arrayBuffer()), name),
    );
  }
  report(undefined);
}
