/** Backing up one player or all, and finding whose things a backup holds. */
import { fileName } from '../../platform/deliver';
import { accountOf } from '../account';
import { owner, owners, type Owner } from '../owner';
import { addPlayer, changeProfile, nameOf, playerNamed } from '../players';
import { preferencesOf } from '../preferences';
import { writeBackup, type Saved } from './file';
import { contentsOf, restore, type Restored } from './restore';

export async function backupOf(players: readonly Owner[]): Promise<File> {
  const saved: Saved[] = [];
  for (const player of players) {
    const contents = await contentsOf(player);
    saved.push({ player: { editor: player.editor, name: nameOf(player) }, contents });
  }
  const stem = ['mekong-backup', saved.length === 1 && saved[0]?.player?.name].filter(Boolean).join(' ');
  return new File([writeBackup(...saved)], fileName(stem, 'json'), { type: 'application/json' });
}

/** The same player, else a namesake, else the present one if nobody has claimed them, else a new one. */
function playerFor({ player }: Saved, isAlone: boolean, taken: Set<string>): Owner {
  const present = owner.peek();
  const isUnclaimed = (one: Owner): boolean => !nameOf(one) && !accountOf(one).peek().id && !taken.has(one.id);
  const same = owners.peek().find(({ editor }) => editor === player?.editor);
  if (!player?.name) return same ?? (isAlone ? present : (owners.peek().find(isUnclaimed) ?? addPlayer()));
  return (
    same ?? playerNamed(player.name) ?? (owners.peek().length === 1 && isUnclaimed(present) ? present : addPlayer())
  );
}

/** Gives each player their own things. With `copies`, those that were deleted here come back. */
export async function restorePlayers(saved: readonly Saved[], outdated?: 'copies'): Promise<[Restored, Owner[]]> {
  await Promise.all(owners.peek().map((player) => preferencesOf(player).load()));
  const [total, players]: [Restored, Owner[]] = [{}, []];
  for (const one of saved) {
    const player = playerFor(one, saved.length === 1, new Set(players.map(({ id }) => id)));
    const restored = await restore(player, one.contents, outdated);
    if (!nameOf(player) && one.player?.name) changeProfile(player, { name: one.player.name });
    for (const [what, count] of Object.entries(restored) as [keyof Restored, number][])
      total[what] = (total[what] ?? 0) + count;
    players.push(player);
  }
  return [total, players];
}
