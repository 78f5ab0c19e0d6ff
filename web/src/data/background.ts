/** What goes on behind the screens for each player: their wins and their things travel to the server. */
import { effect, untracked } from '@preact/signals';
import { accountOf } from './account';
import { gamesOf } from './games/store';
import { owner, owners } from './owner';
import { compareWithServer } from './signing';
import { keepSendingWins } from './wins';

export function startBackground(): Promise<void> {
  effect(() => {
    const all = owners.value;
    // The player was removed in another tab.
    if (!all.some(({ id }) => id === owner.value.id)) location.reload();
    for (const player of all) {
      const { state, isBehind } = accountOf(player).value;
      const isActive = player.id === owner.value.id || isBehind;
      untracked(() => {
        // The first player's games may hold wins of any account, from release 0.1.
        if (isActive || player.id === '')
          void gamesOf(player)
            .load()
            .then(() => keepSendingWins(player));
        if (isActive && state === 'in')
          import('./sync/background').then(({ keepSyncing }) => keepSyncing(player), console.warn);
      });
    }
  });
  addEventListener('online', () => void compareWithServer());
  return compareWithServer();
}
