import type { JSX } from 'preact';
import { t, type MessageKey } from '../../ui/i18n';
import { CountBar } from '../board/CountBar';
import { refocusBoard } from '../board/focus';
import type { GameController } from './controller';

/** The count that runs or may be started, with the buttons of the side to move. */
export function Count({ game }: { game: GameController }): JSX.Element | null {
  const { count } = game.state.shown.value;
  const { canStartCount, canStopCount, drawOffered } = game.state.position.value;
  const mayAct = game.actor.value && game.state.lookingAt.value === undefined && !game.state.pending.value;
  // The button goes when it has acted, and would take the focus with it.
  const button = (label: MessageKey, change: () => void): JSX.Element => (
    <button class="button" onClickCapture={refocusBoard} onClick={change}>
      {t(label)}
    </button>
  );
  if (count) {
    return (
      <CountBar count={count}>
        {mayAct && canStopCount && button('count.stop', () => game.act('count-stop'))}
        {mayAct && drawOffered && button('count.acceptDraw', () => (game.sheet.value = 'draw'))}
      </CountBar>
    );
  }
  return mayAct && canStartCount ? (
    <section class="count" aria-label={t('count.label')}>
      <span class="grow">{t('count.open')}</span>
      {button('count.start', () => game.startCount())}
    </section>
  ) : null;
}
