import type { JSX } from 'preact';
import { refocusBoard } from '../board/focus';
import { EngineFailure } from '../engine/EngineFailure';
import { Points } from '../games/Points';
import { t, type MessageKey } from '../i18n';
import { reasonSentence } from '../i18n/words';
import { COUNTED_OUK } from '../rules';
import { startRematch } from '../start/newGame';
import { StorageWarning } from '../storage/StorageWarning';
import { pointsEarned } from '../storage/saved';
import type { ComputerPlayer } from './computer';
import { CountBar } from './CountBar';
import type { Session } from './session';

function Count({ session }: { session: Session }): JSX.Element | null {
  const { count } = session.shown.value;
  const { canStartCount, canStopCount, drawOffered } = session.position.value;
  const mayAct = session.actor.value && session.lookingAt.value === undefined && !session.pending.value;
  const button = (label: MessageKey, onClick: (event: MouseEvent) => unknown): JSX.Element => (
    <button class="button" onClick={onClick}>
      {t(label)}
    </button>
  );
  const act = (action: string) => (event: MouseEvent) => {
    session.act(action);
    refocusBoard(event);
  };
  if (count) {
    return (
      <CountBar count={count}>
        {mayAct && canStopCount && button('count.stop', act('count-stop'))}
        {mayAct && drawOffered && button('count.acceptDraw', () => (session.sheet.value = 'draw'))}
      </CountBar>
    );
  }
  return mayAct && canStartCount ? (
    <section class="count" aria-label={t('count.label')}>
      <span class="grow">{t('count.open')}</span>
      {button('count.start', act('count-start'))}
    </section>
  ) : null;
}

/** What the players need to know besides the board: the count, how the game ended, and anything that went wrong. */
export function Situation({ session, computer }: { session: Session; computer: ComputerPlayer }): JSX.Element {
  const { outcome } = session.shown.value;
  return (
    <div class="situation">
      {outcome && !session.pending.value ? (
        <p class="ending">
          <span class="grow">{reasonSentence(outcome)}</span>
          {outcome.reason === 'bare-king' && (
            <button class="link" onClick={() => startRematch(session.saved.value, COUNTED_OUK)}>
              {t('game.rematchCounting')}
            </button>
          )}
          <Points points={pointsEarned(session.saved.value)} />
        </p>
      ) : (
        <Count session={session} />
      )}
      {computer.hasFailed.value && <EngineFailure retry={() => (computer.hasFailed.value = false)} />}
      <StorageWarning />
    </div>
  );
}
