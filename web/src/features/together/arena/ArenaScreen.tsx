import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../../chess/board/sound';
import { knownArena } from '../../../data/live/arenas';
import type { Arena } from '../../../platform/api/generated';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { Sheet } from '../../../ui/Sheet';
import { Invitation } from '../live/Invitation';
import { LivePage } from '../live/Lobby';
import { countdownText, text as liveText, termsText } from '../live/text';
import './arena.css';
import { ArenaController } from './controller';
import { Participation } from './Participation';
import { Podium, Standings } from './Standings';
import { text } from './text';

function TimeLeft({ arena, at }: { arena: Arena; at: number }): JSX.Element {
  const [now, setNow] = useState(at);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((arena.ends_in - Math.max(0, now - at)) / 1000));
  return (
    <strong class="arena-time" role="timer" aria-label={text('timeLeft')}>
      {countdownText(seconds)}
    </strong>
  );
}

/** Its host has the code in view, for a projector. The others open it. */
function WayIn({ id, isHost }: { id: string; isHost: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const invitation = <Invitation path={paths.arena(id)} code={id} />;
  if (isHost) return invitation;
  return (
    <>
      <button class="link" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {text('invite')}
      </button>
      {isOpen && (
        <Sheet title={text('invite')} onClose={() => setOpen(false)}>
          {invitation}
        </Sheet>
      )}
    </>
  );
}

function goToGame(game: string): void {
  playSound('star');
  location.assign(paths.live(game));
}

export function ArenaScreen({ id }: { id: string }): JSX.Element {
  const [controller] = useState(() => new ArenaController(id.toUpperCase(), goToGame));
  useLayoutEffect(() => controller.start(), [controller]);
  const [latest, failure] = [controller.latest.value, controller.failure.value];
  const warning = failure && (
    <p class="warning" role="alert">
      {failureText(failure)}
    </p>
  );
  if (!latest) {
    return (
      <LivePage title={liveText('arena')}>{warning ?? <p class="fine loading">{t('server.loading')}</p>}</LivePage>
    );
  }
  const { arena } = latest;
  const isOver = arena.ends_in === 0;
  const showsCode = !isOver && knownArena(arena.id)?.isHost === true;
  return (
    <LivePage title={liveText('arena')} class={showsCode ? 'arena-hosted' : ''}>
      {warning}
      <div class="arena">
        <div>
          <p class="card row terms">
            <span class="grow">
              <strong>{isOver ? text('over') : text('players', { players: arena.players })}</strong>
              <small>{termsText(arena.terms)}</small>
            </span>
            {!isOver && <TimeLeft {...latest} />}
          </p>
          {isOver && <Podium arena={arena} />}
          <Participation controller={controller} arena={arena} />
          {!isOver && <WayIn id={arena.id} isHost={showsCode} />}
        </div>
        <Standings arena={arena} />
      </div>
    </LivePage>
  );
}
