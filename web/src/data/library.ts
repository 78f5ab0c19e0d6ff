/** All of a player's collections. */
import { attemptsOf } from './classes/attempts';
import type { Collection } from './collection/collection';
import { gamesOf } from './games/store';
import type { Owner } from './owner';
import { preferencesOf } from './preferences';
import { progressOf } from './progress';
import { reviewsOf } from './reviews/store';
import { studiesOf } from './studies/store';
import { tournamentsOf } from './tournaments/store';

/** What can be done with a collection without knowing what it holds. */
export type AnyCollection = Pick<
  Collection<object>,
  'loadFully' | 'flush' | 'close' | 'receive' | 'stored' | 'revision' | 'isSaving'
> & {
  kind: { name: string };
  items: { peek: () => ReadonlyMap<string, object> };
  unreadable: { peek: () => ReadonlyMap<string, unknown> };
};

/** Those that a new device needs soonest come first. */
export function collectionsOf(player: Owner): AnyCollection[] {
  return [
    preferencesOf(player),
    progressOf(player),
    attemptsOf(player),
    gamesOf(player),
    tournamentsOf(player),
    studiesOf(player),
    reviewsOf(player),
  ];
}
