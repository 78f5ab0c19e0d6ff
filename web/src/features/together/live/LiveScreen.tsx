import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isUnanswered, takeSeat } from '../../../data/live/seating';
import { codeFor } from '../../../data/live/seats';
import { server, type Answer } from '../../../platform/api/request';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { Connection } from './connection';
import { LiveController } from './controller';
import { LiveGameView } from './LiveGameView';
import { Invited, LivePage, WaitingRoom } from './Lobby';
import { navigateWithGame, nextGame } from './navigation';
import { RemoteGame, type Snapshot } from './remote';

/** A game by its id: the wait for it, the invitation to it, or the game itself. */
export function LiveScreen({ id }: { id: string }): JSX.Element {
  // A seat that has been taken is held through a new connection.
  const [seatings, setSeatings] = useState(0);
  if (server.value.presence === 'absent')
    return <LivePage title={t('together.title')}>{t('together.absent')}</LivePage>;
  return <Connected key={seatings} id={id.toUpperCase()} onSeated={() => setSeatings(seatings + 1)} />;
}

function Connected({ id, onSeated }: { id: string; onSeated: () => void }): JSX.Element {
  const [remote] = useState(() => new RemoteGame(new Connection(), id, codeFor(id)));
  useLayoutEffect(() => remote.connection.start(), [remote]);
  const [first, refusal] = [remote.latest.value, remote.refusal.value];
  const isGone = refusal?.code === 'not-found';
  if (first && !isGone) return <Game remote={remote} first={first} onSeated={onSeated} />;
  return (
    <LivePage title={t('together.title')} connection={remote.connection}>
      {refusal ? <p role="alert">{failureText(refusal)}</p> : <p class="fine loading">{t('server.loading')}</p>}
    </LivePage>
  );
}

function Game({ remote, first, onSeated }: { remote: RemoteGame; first: Snapshot; onSeated: () => void }): JSX.Element {
  const [game] = useState(() => new LiveController(remote, first));
  useLayoutEffect(() => game.start(), [game]);
  useLayoutEffect(() => navigateWithGame(game), [game]);

  const [{ status, event }, side, seats] = [game.live.value, game.ownSide.value, `games/${remote.id}/seats`];
  const join = async (): Promise<Answer<unknown>> => {
    const answer = await takeSeat(seats);
    if (answer.ok) onSeated();
    return answer;
  };
  // The game may have begun with this device in it, and the answer that said so been lost.
  const mayBeOurs = !side && status !== 'open' && remote.connection.state.value === 'up';
  useEffect(() => {
    if (mayBeOurs && isUnanswered(seats)) void join();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Once for each connection is enough.
  }, [mayBeOurs]);

  if (status === 'open' && !event) return side ? <WaitingRoom {...{ game, side }} /> : <Invited {...{ game, join }} />;
  const isOnlooker = event?.host && (!side || side === event.host);
  return <LiveGameView game={game} back={isOnlooker ? paths.simul(event.id) : nextGame(game).path} />;
}
