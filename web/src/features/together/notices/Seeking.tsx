import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound } from '../../../chess/board/sound';
import type { Seek } from '../../../data/live/seek';
import { stopSeeking } from '../../../data/live/seeking';
import { opposite } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { paths, route } from '../../../ui/route';
import { playerText, termsText, text as liveText } from '../live/text';
import { text } from '../pairing/text';

/** It lies over any open sheet. Unlike one, it is not closed by a tap that was meant for the board. */
function Call({ terms, call: { seat, game } }: Required<Pick<Seek, 'terms' | 'call'>>): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="sheet" aria-label={text('found')} onCancel={stopSeeking}>
      <div>
        <h2>{text('found')}</h2>
        <p>
          <bdi>{game ? playerText(game.players[opposite(seat.color)]) : t('server.loading')}</bdi>
          <small>{termsText(terms)}</small>
        </p>
        <p>{text('found.about')}</p>
        <div class="buttons">
          <button class="button" onClick={stopSeeking}>
            {liveText('decline')}
          </button>
          <a class="button primary" href={paths.live(seat.game)} autofocus>
            {liveText('go')}
          </a>
        </div>
      </div>
    </dialog>
  );
}

/** What any screen shows of the wait for an opponent. Play together shows the wait itself, and goes straight to the game. */
export function Seeking({ current, isAtHub }: { current: Seek; isAtHub: boolean }): JSX.Element | null {
  const [[screen, page], called] = [route.value, current.call?.seat.game];
  useLayoutEffect(() => {
    if (called) playSound('star');
  }, [called]);
  useLayoutEffect(() => {
    if (called && isAtHub) location.assign(paths.live(called));
  }, [called, isAtHub]);

  if (isAtHub || (screen === 'live' && page === called)) return null;
  if (current.call) return <Call terms={current.terms} call={current.call} />;
  return (
    <aside class="seeking-tab" aria-label={text('seeking')}>
      {current.failure ? liveText('reconnecting') : text('seeking')}
    </aside>
  );
}
