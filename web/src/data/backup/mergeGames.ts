/** Keeps every version of a game, except one that another only continues. Of all its versions, one at most is ranked. */
import type { Entry } from '../../platform/storage/database';
import { isSavedGame, levelBeaten, startsWith, unranked, type SavedGame } from '../games/saved';
import { groups, type Shelf } from './shelf';

/** What all versions of a game share, whatever their ids. */
function origin({ id, createdAt, record, player, opponent }: SavedGame): string {
  // An exhibition's boards all begin at once.
  if (opponent.kind === 'live') return id;
  return [createdAt, record.variant, record.fen, player, opponent.kind === 'computer' && opponent.seed].join();
}

function isRanked({ opponent }: SavedGame): boolean {
  return opponent.kind === 'computer' && opponent.ranked;
}

/** Two copies of which one continues the other, as one. */
function joined(ours: SavedGame, theirs: SavedGame): SavedGame {
  // A win on this device stays a win, and learns only what became of it elsewhere.
  if (levelBeaten(ours)) return !ours.verdict && theirs.verdict && isRanked(theirs) ? { ...theirs, id: ours.id } : ours;
  const longer = startsWith(ours, theirs) ? ours : { ...theirs, id: ours.id };
  return isRanked(ours) && isRanked(theirs) ? longer : unranked(longer);
}

/** Adds a line that has parted from the others. A win takes the rank over from a line that has it but did not win. */
function addVersion(shelf: Shelf, theirs: SavedGame, versions: SavedGame[]): void {
  const holder = versions.find(isRanked);
  const takesRank = holder && !levelBeaten(holder) && levelBeaten(theirs);
  if (takesRank) shelf.update(holder.id, unranked(holder));
  shelf.add(theirs.id, (id) => ({ ...(takesRank || versions.length === 0 ? theirs : unranked(theirs)), id }));
}

function mergeGame(shelf: Shelf, theirs: SavedGame, versions: SavedGame[]): void {
  const ours = versions.find(({ id }) => id === theirs.id);
  if (ours && (startsWith(ours, theirs) || startsWith(theirs, ours))) {
    shelf.update(ours.id, joined(ours, theirs));
  } else if (!versions.some((version) => startsWith(version, theirs))) {
    const earlier = versions.find((version) => !isRanked(version) && startsWith(theirs, version));
    if (earlier) shelf.update(earlier.id, joined(earlier, theirs));
    else addVersion(shelf, theirs, versions);
  }
}

export function mergeGames(shelf: Shelf, incoming: Entry[]): void {
  const isReadable = (entry: Entry): entry is [string, SavedGame] => isSavedGame(entry[1]) && entry[1].id === entry[0];
  const stored = [...shelf.values].filter(isReadable).map(([, game]) => game);
  const versionIds = groups(stored, origin);

  for (const entry of incoming) {
    if (isReadable(entry)) {
      const versions = (versionIds.get(origin(entry[1])) ?? []).map((id) => shelf.values.get(id));
      mergeGame(shelf, entry[1], versions.filter(isSavedGame));
    } else {
      shelf.addUnreadable(entry);
    }
  }
}
