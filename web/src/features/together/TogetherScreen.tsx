import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { variantName } from '../../chess/notation/words';
import { collectGames, hosted, ongoing } from '../../data/live/collect';
import { dailyGames, dueAt, isOwnTurn } from '../../data/live/daily';
import { joinedGames } from '../../data/live/invitations';
import type { LiveGame, LiveGames, Played } from '../../platform/api/generated';
import { server } from '../../platform/api/request';
import { opposite } from '../../platform/rules';
import { Heading } from '../../ui/Heading';
import { t } from '../../ui/i18n';
import { dateText } from '../../ui/i18n/date';
import { Icon, type IconName } from '../../ui/Icon';
import { paths } from '../../ui/route';
import { RowLink } from '../../ui/RowLink';
import { usePolled } from '../../ui/usePolled';
import { BlockedPlayers } from './friends/Blocks';
import { CodeForm } from './live/CodeForm';
import { InviteForm } from './live/InviteForm';
import './live/live.css';
import { leftText, playerText, termsText, text, waitingText } from './live/text';
import { BestGames } from './pairing/BestGames';
import { QuickPairing } from './pairing/QuickPairing';
import { text as pairingText } from './pairing/text';
import { HostForm } from './simul/HostForm';
import './together.css';

const LOOK_AGAIN_AFTER = 10_000;

function titleOf({ game, seat }: Played): string {
  if (game.status === 'open') return waitingText(game);
  const against = t('games.against', { opponent: playerText(game.players[opposite(seat)]) });
  // On a device that pupils share, it matters whose seat it is.
  return game.event ? `${game.players[seat]?.name ?? ''} · ${against}` : against;
}

function aboutOf(played: Played): string {
  const daily = isOwnTurn(played) && dailyGames.value.find(({ game }) => game.id === played.game.id);
  return daily ? `${t('status.yourTurn')} · ${leftText(dueAt(daily) - Date.now())}` : termsText(played.game);
}

function OwnGames(): JSX.Element | null {
  // Afresh when a friend joins, so that the invitation's row says so.
  const joined = joinedGames.value.length;
  useEffect(() => void collectGames(), [joined]);
  // A game with a clock may end by itself.
  const hasTimed = ongoing.value.some(({ game }) => game.status === 'playing' && game.clock);
  useEffect(() => {
    const timer = hasTimed ? setInterval(() => void collectGames(), LOOK_AGAIN_AFTER) : undefined;
    return () => clearInterval(timer);
  }, [hasTimed]);
  const games = ongoing.value.filter(({ game, seat }) => game.event?.host !== seat);
  const events = new Map(hosted.value.map(({ game }) => [game.event?.id ?? '', game]));
  return games.length + events.size === 0 ? null : (
    <section class="rows card resume" aria-label={text('own')}>
      {games.map((seated) => (
        <RowLink
          key={seated.game.id}
          href={paths.live(seated.game.id)}
          icon="board"
          label={<strong>{titleOf(seated)}</strong>}
          about={aboutOf(seated)}
        />
      ))}
      {[...events].map(([id, game]) => (
        <RowLink
          key={id}
          href={paths.simul(id)}
          icon="people"
          label={<strong>{t('games.simul')}</strong>}
          about={`${variantName(game.variant)} · ${dateText(game.created_at * 1000)}`}
        />
      ))}
    </section>
  );
}

function Challenges({ games }: { games: LiveGame[] }): JSX.Element | null {
  return games.length === 0 ? null : (
    <section class="group">
      <h2>{text('challenges')}</h2>
      <div class="rows card">
        {games.map((game) => (
          <RowLink
            key={game.id}
            href={paths.live(game.id)}
            icon="person"
            label={<bdi>{playerText(game.players.white ?? game.players.black)}</bdi>}
            about={termsText(game)}
          />
        ))}
      </div>
    </section>
  );
}

function Places(): JSX.Element {
  const places: [href: string, icon: IconName, label: string][] = [
    [paths.friends, 'person', text('friends')],
    [paths.arenas, 'flag', text('arena')],
    [paths.watch, 'screen', pairingText('watch')],
    [paths.ratings, 'chart', text('ratings')],
  ];
  return (
    <div class="card places">
      {places.map(([href, icon, label]) => (
        <a key={href} href={href}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
    </div>
  );
}

function WithServer(): JSX.Element {
  const answer = usePolled<LiveGames>('live/challenges?daily=true');
  const listed = answer?.ok ? answer.value.games : [];
  const challenges = listed.filter(({ id }) => !ongoing.value.some(({ game }) => game.id === id));
  return (
    <>
      <OwnGames />
      <QuickPairing challenges={challenges} />
      <div class="card">
        <RowLink href={paths.invite} icon="share" label={text('invite')} />
      </div>
      <CodeForm />
      <Places />
      <Challenges games={challenges} />
    </>
  );
}

/** Every way to play with people who are not at this device. */
export function TogetherScreen({ page }: { page?: string }): JSX.Element {
  const hasServer = server.value.presence !== 'absent';
  if (hasServer && page === 'invite') return <InviteForm />;
  if (hasServer && page === 'host') return <HostForm />;
  if (hasServer && page === 'watch') return <BestGames />;
  if (hasServer && page === 'blocked') return <BlockedPlayers />;
  return (
    <>
      <Heading back={paths.start}>{t('together.title')}</Heading>
      {hasServer ? <WithServer /> : <p>{t('together.absent')}</p>}
      {hasServer && (
        <div class="card">
          <RowLink href={paths.host} icon="people" label={text('host')} about={text('host.about')} />
        </div>
      )}
    </>
  );
}
