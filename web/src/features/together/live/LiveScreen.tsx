import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../../chess/board/sound';
import { isUnanswered, takeSeat } from '../../../data/live/posting';
import { codeFor, rememberSeat } from '../../../data/live/seats';
import { server, type Answer } from '../../../platform/api/request';
import { opposite } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import { Connection } from './connection';
import { LiveController } from './controller';
import { Feed, type Snapshot } from './feed';
import { LiveGameView } from './LiveGameView';
import { Invited, LivePage, WaitingRoom } from './Lobby';
import { onChange } from './reactions';
import { text } from './text';

/** A game by its id: the wait for it, the invitation to it, or the game itself. */
export function LiveScreen({ id }: { id: string }): JSX.Element {
  // A seat that has been taken is held through a new connection.
  const [seatings, setSeatings] = useState(0);
  if (server.value.presence === 'absent')
    return <LivePage title={t('together.title')}>{t('together.absent')}</LivePage>;
  return <Connected key={seatings} id={id.toUpperCase()} onSeated={() => setSeatings(seatings + 1)} />;
}

function Connected({ id, onSeated }: { id: string; onSeated: () => void }): JSX.Element {
  const [feed] = useState(() => new Feed(new Connection(), id, codeFor(id)));
  useLayoutEffect(() => feed.connection.start(), [feed]);
  const [first, refusal] = [feed.latest.value, feed.refusal.value];
  const isGone = refusal?.code === 'not-found';
  if (first && !isGone) return <Game feed={feed} first={first} onSeated={onSeated} />;
  return (
    <LivePage title={t('together.title')} connection={feed.connection}>
      {isGone ? <p role="alert">{t('problem.not-found')}</p> : <p class="fine loading">{t('server.loading')}</p>}
    </LivePage>
  );
}

/** Takes the players from the waiting room to the game, and from the game to its rematch. */
function lead({ live, ownSide, feed }: LiveController): () => void {
  const holdRematch = (): void => {
    const [{ rematch }, side] = [live.value, ownSide.value];
    if (rematch && side) rememberSeat({ id: rematch, seat: opposite(side), code: feed.code });
  };
  holdRematch();
  const stops = [
    onChange(
      () => live.value.status === 'open',
      () => (live.value.status === 'playing' ? playSound('star') : ownSide.value && replaceScreen(paths.together)),
    ),
    onChange(
      () => live.value.rematch,
      (rematch) => {
        holdRematch();
        if (rematch && ownSide.value) replaceScreen(paths.live(rematch));
      },
    ),
  ];
  return () => stops.forEach((stop) => stop());
}

function Game({ feed, first, onSeated }: { feed: Feed; first: Snapshot; onSeated: () => void }): JSX.Element {
  const [game] = useState(() => new LiveController(feed, first));
  useLayoutEffect(() => game.start(), [game]);
  useLayoutEffect(() => lead(game), [game]);

  const [{ status, event }, side, seats] = [game.live.value, game.ownSide.value, `games/${feed.id}/seats`];
  const join = async (): Promise<Answer<unknown>> => {
    const answer = await takeSeat(seats);
    if (answer.ok) onSeated();
    return answer;
  };
  // The game may have begun with this device in it, and the answer that said so been lost.
  const mayBeOurs = !side && status !== 'open' && feed.connection.state.value === 'up';
  useEffect(() => {
    if (mayBeOurs && isUnanswered(seats)) void join();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Once for each connection is enough.
  }, [mayBeOurs]);

  if (status === 'open' && !event) return side ? <WaitingRoom {...{ game, side }} /> : <Invited {...{ game, join }} />;
  const isOnlooker = event?.host && (!side || side === event.host);
  return <LiveGameView game={game} back={isOnlooker ? paths.simul(event.id) : paths.together} />;
}
