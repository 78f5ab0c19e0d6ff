/** The studies on this device: analyses and imported games. They are read when needed, since there may be thousands. */
import { randomId } from '../../platform/random';
import { variants } from '../../platform/rules';
import { database, requestPersistence } from '../../platform/storage/database';
import { FORMAT } from '../games/saved';
import type { Study } from './study';

export interface SavedStudy {
  version: typeof FORMAT;
  id: string;
  updatedAt: number;
  study: Study;
}

/** Whether a stored value has the shape of a study. Its moves are checked when it is opened. */
export function isSavedStudy(value: unknown): value is SavedStudy {
  const { version, id, updatedAt, study } = Object(value) as Partial<Record<keyof SavedStudy, unknown>>;
  const { variant, tags, moves } = Object(study) as Partial<Record<keyof Study, unknown>>;
  const isTag = (tag: unknown): boolean => Array.isArray(tag) && tag.every((part) => typeof part === 'string');
  const isMove = (move: unknown, index: number): boolean => {
    const { parent, uci } = Object(move) as Record<string, unknown>;
    return typeof uci === 'string' && typeof parent === 'number' && parent >= -1 && parent < index;
  };
  return (
    version === FORMAT &&
    typeof id === 'string' &&
    Number.isSafeInteger(updatedAt) &&
    variants.some((known) => known === variant) &&
    Array.isArray(tags) &&
    tags.every(isTag) &&
    Array.isArray(moves) &&
    moves.every(isMove)
  );
}

export function newStudy(study: Study, id = randomId()): SavedStudy {
  return { version: FORMAT, id, updatedAt: Date.now(), study };
}

/** The studies that can be read, the latest first. */
export async function allStudies(): Promise<SavedStudy[]> {
  const stored = await (await database()).getAll('studies');
  return stored.filter(isSavedStudy).sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Stores all of them, or fails and stores none. */
export async function addStudies(studies: readonly SavedStudy[]): Promise<void> {
  requestPersistence();
  const transaction = (await database()).transaction('studies', 'readwrite');
  await Promise.all([...studies.map((saved) => transaction.store.add(saved, saved.id)), transaction.done]);
}
