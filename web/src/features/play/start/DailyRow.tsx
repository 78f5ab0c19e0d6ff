import type { JSX } from 'preact';
import { dailyGames, isOwnTurn } from '../../../data/live/daily';
import { opposite } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';

/** Where it is the player's turn. It leads to the game that is due first. */
export function DailyRow(): JSX.Element | null {
  const waiting = dailyGames.value.filter(isOwnTurn);
  const names = waiting.map(({ game, seat }) => game.players[opposite(seat)]?.name ?? t('game.guest'));
  const opponent = names.slice(0, 2).join(', ') + (names.length > 2 ? '…' : '');
  return waiting[0] ? (
    <div class="card">
      <RowLink
        href={paths.live(waiting[0].game.id)}
        icon="history"
        label={t('start.daily', { games: waiting.length })}
        about={t('games.against', { opponent })}
      />
    </div>
  ) : null;
}
