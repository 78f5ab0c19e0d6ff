import type { JSX } from 'preact';
import { t, type MessageKey } from '../i18n';
import { paths } from '../route';
import { startRematch } from '../start/newGame';
import { Icon, type IconName } from '../ui/Icon';
import type { ComputerPlayer } from './computer';
import type { Session } from './session';

function action(icon: IconName, label: MessageKey, isEnabled: boolean, onClick: () => unknown): JSX.Element {
  return (
    <button key={label} disabled={!isEnabled} onClick={onClick}>
      <Icon name={icon} />
      {t(label)}
    </button>
  );
}

/** The row of buttons under the game. */
export function Actions({ session, computer }: { session: Session; computer: ComputerPlayer }): JSX.Element {
  const { sheet, pending, saved } = session;
  const move = pending.value;
  if (move && sheet.value !== 'bare') {
    return (
      <div class="actions buttons confirming">
        <button class="button" onClick={() => (pending.value = undefined)}>
          {t('common.cancel')}
        </button>
        <button class="button primary" onClick={() => session.act(move.uci)}>
          {t('game.playMove', { move: move.san })}
        </button>
      </div>
    );
  }

  const isFriendly = !session.computerSide.value;
  const mayAsk = session.actor.value !== undefined && !computer.isAnswering.value;
  const undo = action('undo', isFriendly ? 'game.undo' : 'game.takeBack', session.canUndo.value, () =>
    session.isRanked ? (sheet.value = 'takeBack') : session.undo(),
  );
  const playing = [
    !isFriendly &&
      action('bulb', 'game.hint', mayAsk, () => (session.isRanked ? (sheet.value = 'hint') : computer.giveHint())),
    action('equal', 'game.draw', mayAsk, () => (isFriendly ? (sheet.value = 'draw') : computer.considerDraw())),
    action('flag', 'game.resign', true, () => (sheet.value = 'resign')),
  ];
  const finished = [
    action('again', 'game.rematch', true, () => startRematch(saved.value, saved.value.record.variant)),
    action('plus', 'game.new', true, () => location.assign(paths.start)),
  ];
  return <div class="actions">{[undo, ...(session.game.value.outcome ? finished : playing)]}</div>;
}
