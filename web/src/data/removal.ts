/** Taking a player off this device. */
import { eraseOwner } from '../platform/storage/erase';
import { accountOf } from './account';
import { roleOf } from './classes/role';
import { isDeletion } from './collection/kind';
import { listed } from './games/listing';
import { gamesOf } from './games/store';
import { collectionsOf } from './library';
import { owners, setOwners, type Owner } from './owner';
import { addPlayer, switchTo } from './players';
import { signOut } from './signing';
import { syncerOf } from './sync/background';
import { winsOf } from './wins';

export type OnlyHere = Record<'games' | 'studies' | 'tournaments' | 'progress' | 'wins', number>;

/** What the player's account is not known to hold. With no account, that is everything. Fails if it cannot tell. */
export async function onlyHere(player: Owner): Promise<OnlyHere> {
  const syncer = syncerOf(player);
  const { id, state } = accountOf(player).peek();
  const hasCopy = id !== '' && state !== 'gone' && state !== 'banned';
  await Promise.all(collectionsOf(player).map((collection) => collection.loadFully()));
  const all = collectionsOf(player).flatMap(({ kind, items }) =>
    [...items.peek()].map(([id, value]) => ({ collection: kind.name, id, value })),
  );
  const isStored = collectionsOf(player).every(({ isSaving }) => isSaving.peek());
  const alone =
    hasCopy && isStored
      ? await syncer.sync
          .peek()
          .unsent()
          .catch(() => all)
      : all;
  const shown = new Set(listed(gamesOf(player).items.peek()).map((game) => game.id));
  // What this release cannot read is never sent.
  const unreadable = new Map(collectionsOf(player).map((one) => [one.kind.name, one.unreadable.peek().size]));
  const count = (name: string): number =>
    (unreadable.get(name) ?? 0) +
    alone.filter(
      ({ collection, id, value }) => collection === name && !isDeletion(value) && (name !== 'games' || shown.has(id)),
    ).length;
  const wins = winsOf(player).filter(({ verdict, opponent }) => !verdict && opponent.owner).length;
  return {
    games: count('games'),
    studies: count('studies'),
    tournaments: count('tournaments'),
    progress: count('progress') + count('attempts'),
    wins,
  };
}

/** The account, if there is one, keeps all that has reached it. */
export async function removePlayer(player: Owner): Promise<void> {
  signOut(player);
  // Only their picture code lets a pupil in.
  const next = owners.peek().find((one) => one.id !== player.id && !roleOf(one)[0].peek().lock) ?? addPlayer();
  await switchTo(next);
  await Promise.all(collectionsOf(player).map((collection) => collection.close()));
  setOwners(owners.peek().filter(({ id }) => id !== player.id));
  await eraseOwner(player.id);
}
