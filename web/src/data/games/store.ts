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

/** Help that was had in either version counts, unless the game has ended without it. */
function withHelpOf(game: SavedGame, other: SavedGame): SavedGame {
  if (game.opponent.kind !== 'computer' || other.opponent.kind !== 'computer') return game;
  const { helps = 0 } = other.opponent;
  const counts = helps > (game.opponent.helps ?? 0) && (!game.outcome || other.outcome);
  return counts ? { ...game, opponent: { ...game.opponent, helps } } : game;
}

/** The continuation. A win stays a win, and any other game is ranked only if both were. */
function join(ours: SavedGame, theirs: SavedGame): SavedGame | undefined {
  const longer = continues(ours, theirs) ? ours : continues(theirs, ours) ? theirs : undefined;
  const first = precedence(theirs) > precedence(ours) ? theirs : ours;
  if (!longer) return undefined;
  if (levelBeaten(first)) return first;
  const joined = withHelpOf(longer, longer === ours ? theirs : ours);
  return isRanked(ours) === isRanked(theirs) ? joined : unranked(joined);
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
