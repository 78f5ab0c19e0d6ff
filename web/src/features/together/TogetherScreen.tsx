import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { variantName } from '../../chess/notation/words';
import { collectGames, hosted, ongoing } from '../../data/live/collect';
import { joinedGames } from '../../data/live/invitations';
import type { LiveGames, Played } from '../../platform/api/generated';
import { server } from '../../platform/api/request';
import { opposite } from '../../platform/rules';
import { failureText } from '../../ui/failure';
import { Heading } from '../../ui/Heading';
import { t } from '../../ui/i18n';
import { dateText } from '../../ui/i18n/date';
import { paths } from '../../ui/route';
import { RowLink } from '../../ui/RowLink';
import { useAnswer } from '../../ui/useAnswer';
import { CodeForm } from './live/CodeForm';
import { InviteForm } from './live/InviteForm';
import './live/live.css';
import { playerText, termsText, text } from './live/text';
import { HostForm } from './simul/HostForm';

const POLL_EVERY = 4000;

function titleOf({ game, seat }: Played): string {
  if (game.status === 'open') return text('status.open');
  const against = t('games.against', { opponent: playerText(game.players[opposite(seat)]) });
  // On a device that pupils share, it matters whose seat it is.
  return game.event ? `${game.players[seat]?.name ?? ''} · ${against}` : against;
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
          about={termsText(seated.game)}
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

function Challenges(): JSX.Element {
  const [polls, setPolls] = useState(0);
  const answer = useAnswer<LiveGames>('live/challenges', polls);
  // Each poll waits for the last one's answer, so that a slow network gets one at all.
  useEffect(() => {
    const timer = answer && setTimeout(() => setPolls((polls) => polls + 1), POLL_EVERY);
    return () => clearTimeout(timer);
  }, [answer]);
  const games = answer?.ok
    ? answer.value.games.filter(({ id }) => !ongoing.value.some(({ game }) => game.id === id))
    : [];
  return (
    <section class="group">
      <h2>{text('challenges')}</h2>
      {games.length === 0 ? (
        <p class="fine">{!answer ? t('server.loading') : answer.ok ? text('challenges.none') : failureText(answer)}</p>
      ) : (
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
      )}
    </section>
  );
}

/** Every way to play with people who are not at this device. */
export function TogetherScreen({ page }: { page?: string }): JSX.Element {
  const hasServer = server.value.presence !== 'absent';
  if (hasServer && page === 'invite') return <InviteForm />;
  if (hasServer && page === 'host') return <HostForm />;
  return (
    <>
      <Heading back={paths.start}>{t('together.title')}</Heading>
      {hasServer ? (
        <>
          <OwnGames />
          <a class="button primary" href={paths.invite}>
            {text('invite')}
          </a>
          <CodeForm />
        </>
      ) : (
        <p>{t('together.absent')}</p>
      )}
      <div class="rows card">
        {hasServer && <RowLink href={paths.host} icon="people" label={text('host')} about={text('host.about')} />}
        <RowLink href={paths.tournaments} icon="cup" label={text('tournaments')} about={text('tournaments.about')} />
        {hasServer && <RowLink href={paths.ratings} icon="chart" label={t('ratings.title')} />}
      </div>
      {hasServer && <Challenges />}
    </>
  );
}
