import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../chess/board/sound';
import { dismissJoined, joinedGames } from '../../data/live/invitations';
import { opposite } from '../../platform/rules';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import { paths, route } from '../../ui/route';
import './joined.css';

/** Tells an inviter who has left the waiting room that the friend has come. It lies over any screen. */
export function JoinedNotice(): JSX.Element | null {
  const [screen, shown] = route.value;
  const joined = joinedGames.value.find(({ game }) => screen !== 'live' || game.id !== shown?.toUpperCase());
  const id = joined?.game.id;
  useEffect(() => (id ? playSound('star') : undefined), [id]);
  if (!joined) return null;
  const { game, seat } = joined;
  const name = game.players[opposite(seat)]?.name;
  return (
    <aside class="joined-notice" aria-label={t('together.title')}>
      <p class="grow" role="alert">
        {name ? t('together.joined', { name }) : t('together.friendJoined')}
      </p>
      <a class="button primary" href={paths.live(game.id)}>
        {t('together.go')}
      </a>
      <IconButton icon="close" label={t('common.close')} onClick={() => dismissJoined(game.id)} />
    </aside>
  );
}
