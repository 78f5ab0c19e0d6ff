/** A player's tournaments. */
import { randomId } from '../../platform/random';
import { databaseStore, requestPersistence } from '../../platform/storage/database';
import { collectionOf } from '../collection/collection';
import { continues, SavedTournament, TOURNAMENT_FORMAT } from './saved';

export const tournamentsOf = collectionOf<SavedTournament>({
  name: 'tournaments',
  version: TOURNAMENT_FORMAT,
  schema: SavedTournament,
  store: databaseStore('tournaments'),
  join: (ours, theirs) => (continues(ours, theirs) ? ours : continues(theirs, ours) ? theirs : undefined),
  copy: (saved, id) => ({ ...saved, id }),
});

export function tournamentWith(id: string): SavedTournament | undefined {
  return tournamentsOf().items.value.get(id);
}

export function saveTournament(changed: Omit<SavedTournament, 'revision' | 'updatedAt'>): void {
  if (!tournamentsOf().has(changed.id)) requestPersistence();
  tournamentsOf().save(changed.id, {
    ...changed,
    version: TOURNAMENT_FORMAT,
    revision: randomId(),
    updatedAt: Date.now(),
  });
}
