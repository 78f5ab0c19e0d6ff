import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { variantName } from '../../chess/notation/words';
import { signedInId } from '../../data/account';
import { collectGames, hosted, ongoing } from '../../data/live/collect';
import { dailyGames, dueAt, isOwnTurn } from '../../data/live/daily';
import { joinedGames } from '../../data/live/invitations';
import type { LiveGames, Played } from '../../platform/api/generated';
import { server } from '../../platform/api/request';
import { opposite } from '../../platform/rules';
import { Heading } from '../../ui/Heading';
import { t } from '../../ui/i18n';
import { dateText } from '../../ui/i18n/date';
import { paths } from '../../ui/route';
import { RowLink } from '../../ui/RowLink';
import { CodeForm } from './live/CodeForm';
import { InviteForm } from './live/InviteForm';
import './live/live.css';
import { leftText, playerText, termsText, text, waitingText } from './live/text';
import { usePolled } from './live/usePolled';
import { BestGames } from './pairing/BestGames';
import { BlockedPlayers, BlockedRow } from './pairing/Blocks';
import { QuickPairing } from './pairing/QuickPairing';
import { text as pairingText } from './pairing/text';
import { HostForm } from './simul/HostForm';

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

function Challenges(): JSX.Element | null {
  const answer = usePolled<LiveGames>('live/challenges?daily=true');
  const games = answer?.ok
    ? answer.value.games.filter(({ id }) => !ongoing.value.some(({ game }) => game.id === id))
    : [];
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
      {hasServer ? (
        <>
          <OwnGames />
          <QuickPairing />
          <div class="rows card">
            <RowLink href={paths.invite} icon="share" label={text('invite')} />
            <RowLink href={paths.watch} icon="screen" label={pairingText('watch')} />
          </div>
          <CodeForm />
          <Challenges />
        </>
      ) : (
        <p>{t('together.absent')}</p>
      )}
      <div class="rows card">
        {hasServer && (
          <RowLink href={paths.friends} icon="person" label={text('friends')} about={text('friends.about')} />
        )}
        {hasServer && <RowLink href={paths.arenas} icon="flag" label={text('arena')} about={text('arena.about')} />}
        {hasServer && <RowLink href={paths.host} icon="people" label={text('host')} about={text('host.about')} />}
        <RowLink href={paths.tournaments} icon="cup" label={text('tournaments')} about={text('tournaments.about')} />
        {hasServer && <RowLink href={paths.ratings} icon="chart" label={t('ratings.title')} />}
        {hasServer && signedInId.value && <BlockedRow />}
      </div>
    </>
  );
}
