import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { EventGames } from '../../../platform/api/generated';
import { failure, request, type Failure } from '../../../platform/api/request';
import type { Color } from '../../../platform/rules/types';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { replaceScreen } from '../../../ui/route';
import { LivePage } from '../live/Lobby';
import { returnAddress } from './entry';
import { Exhibition } from './exhibition';
import { JoinForm } from './JoinForm';
import { Overview } from './Overview';
import { Round } from './Round';
import './simul.css';

const RETRY_EVERY = 2000;

interface Found extends EventGames {
  host: Color;
}

/** Keeps asking until the server says what the boards are, or that there are none. */
function useBoards(id: string): Found | Failure | undefined {
  const [found, setFound] = useState<Found | Failure>();
  useEffect(() => {
    const stop = new AbortController();
    const ask = async (): Promise<void> => {
      const answer = await request<EventGames>('GET', `live/events/${id}`);
      if (stop.signal.aborted) return;
      const host = answer.ok ? answer.value.games[0]?.event?.host : undefined;
      if (!answer.ok) setFound(answer);
      else setFound(host ? { host, ...answer.value } : failure('not-found', 404));
      if (!answer.ok && answer.status !== 404) setTimeout(() => void ask(), RETRY_EVERY);
    };
    void ask();
    return () => stop.abort();
  }, [id]);
  return found;
}

function Followed({ id, host, games, board }: Found & { id: string; board: number }): JSX.Element {
  const [exhibition] = useState(() => new Exhibition(id, host, games));
  useLayoutEffect(() => exhibition.start(), [exhibition]);
  const game = exhibition.board(board);
  return game ? <Round exhibition={exhibition} game={game} /> : <Overview exhibition={exhibition} />;
}

/** `page` is a board's number, `join` for whoever has the code, `new` for one more pupil, or nothing for all the boards. */
export function SimulScreen({ id, page }: { id: string; page?: string }): JSX.Element {
  const found = useBoards(id);
  const failed = found && 'ok' in found ? found : undefined;
  const returnsTo = page === 'join' && found && !('ok' in found) && returnAddress(id, found);
  useLayoutEffect(() => (returnsTo ? replaceScreen(returnsTo) : undefined), [returnsTo]);
  if (!found || 'ok' in found || returnsTo) {
    return (
      <LivePage title={t('games.simul')}>
        {failed ? <p role="alert">{failureText(failed)}</p> : <p class="fine loading">{t('server.loading')}</p>}
      </LivePage>
    );
  }
  return page === 'join' || page === 'new' ? (
    <JoinForm id={id} {...found} />
  ) : (
    <Followed id={id} board={Number(page)} {...found} />
  );
}
