import type { Entry } from '../../platform/storage/database';
import { rootId } from '../studies/versions';
import { continues, isSavedTournament, type SavedTournament } from '../tournaments/saved';
import type { Shelf } from './shelf';

/** Keeps every version of a tournament, except one that another only continues. Returns where this one is. */
export function mergeTournament(shelf: Shelf, theirs: SavedTournament): string {
  const versions = [...shelf.values.values()]
    .filter(isSavedTournament)
    .filter(({ id }) => rootId(id) === rootId(theirs.id));
  const later = versions.find((ours) => continues(ours, theirs));
  if (later) return later.id;
  const earlier = versions.find((ours) => continues(theirs, ours));
  if (!earlier) return shelf.add(theirs.id, (id) => ({ ...theirs, id }));
  shelf.update(earlier.id, { ...theirs, id: earlier.id });
  return earlier.id;
}

export function mergeTournaments(shelf: Shelf, incoming: Entry[]): void {
  for (const [id, value] of incoming) {
    if (isSavedTournament(value) && value.id === id) mergeTournament(shelf, value);
    else shelf.addUnreadable([id, value]);
  }
}
