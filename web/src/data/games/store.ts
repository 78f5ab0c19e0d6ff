/** A player's games. */
import { computed } from '@preact/signals';
import { databaseStore } from '../../platform/storage/database';
import { collectionOf } from '../collection/collection';
import { FORMAT, isRanked, levelBeaten, SavedGame, unranked } from './saved';

function continues(game: SavedGame, earlier: SavedGame): boolean {
  return earlier.record.actions.every((action, index) => game.record.actions[index] === action);
}

/** A win that the server has had its say on comes first, then any win, then a game that may still become one. */
function precedence(game: SavedGame): number {
  return levelBeaten(game) ? (game.verdict ? 3 : 2) : Number(isRanked(game));
}

/** The continuation. A win stays a win, and any other game is ranked only if both were. */
function join(ours: SavedGame, theirs: SavedGame): SavedGame | undefined {
  const longer = continues(ours, theirs) ? ours : continues(theirs, ours) ? theirs : undefined;
  const first = precedence(theirs) > precedence(ours) ? theirs : ours;
  if (longer && levelBeaten(first)) return first;
  return longer && isRanked(ours) !== isRanked(theirs) ? unranked(longer) : longer;
}

export const gamesOf = collectionOf<SavedGame>({
  name: 'games',
  version: FORMAT,
  schema: SavedGame,
  store: databaseStore('games'),
  join,
  // Of all the versions of a game, one at most is ranked.
  copy: (game, id) => ({ ...unranked(game), id }),
  precedence,
});

export const games = computed(() => gamesOf().items.value);

export function saveGame(game: SavedGame, updatedAt = Date.now()): void {
  gamesOf().save(game.id, { ...game, updatedAt });
}
