import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../../chess/board/sound';
import { knownArena } from '../../../data/live/arenas';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { Sheet } from '../../../ui/Sheet';
import { Countdown } from '../live/Countdown';
import { Invitation } from '../live/Invitation';
import { LivePage } from '../live/Lobby';
import { text as liveText, termsText } from '../live/text';
import './arena.css';
import { ArenaController } from './controller';
import { Participation } from './Participation';
import { Podium, Standings } from './Standings';
import { text } from './text';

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
  // On a phone the code would hide the standings.
  const hasRoom = arena.players < 2 || innerWidth > innerHeight;
  const showsCode = !isOver && hasRoom && knownArena(arena.id)?.isHost === true;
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
            {!isOver && (
              <Countdown until={latest.at + arena.ends_in} class="arena-time" aria-label={text('timeLeft')} />
            )}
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
