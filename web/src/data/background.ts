/** What goes on behind the screens for each player: their wins, things and daily moves travel to the server. */
import { effect, untracked } from '@preact/signals';
import { accountOf, signedInId } from './account';
import { isPupil } from './classes/role';
import { gamesOf } from './games/store';
import { dailyGames } from './live/daily';
import { outbox } from './live/outbox';
import { owner, owners } from './owner';
import { compareWithServer } from './signing';
import { keepSendingWins } from './wins';

/** A guest who has no daily game never fetches this part. */
function startInboxWhenNeeded(): void {
  let isStarted = false;
  effect(() => {
    if (isStarted || !(signedInId.value ?? dailyGames.value[0] ?? outbox.value.moves.find(({ by }) => by))) return;
    isStarted = true;
    import('./live/inbox').then(({ keepListening }) => keepListening(), console.warn);
    import('./live/dailyMoves').then(({ keepSendingDailyMoves }) => keepSendingDailyMoves(), console.warn);
  });
}

export function startBackground(): Promise<void> {
  startInboxWhenNeeded();
  effect(() => {
    if (isPupil.value) import('./classes/background').then(({ keepUpWithClass }) => keepUpWithClass(), console.warn);
  });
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
