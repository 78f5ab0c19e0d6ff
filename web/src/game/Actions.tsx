import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { refocusBoard } from '../board/focus';
import { t, type MessageKey } from '../i18n';
import { MoveSentence } from '../notation/MoveText';
import { paths } from '../route';
import type { MoveView } from '../rules/types';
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

/** The second half of a double tap must not land on the button that has taken the first one's place. */
const DOUBLE_TAP_TIME = 400;

interface ConfirmProps {
  session: Session;
  move: MoveView;
  onAnswer: (event: MouseEvent) => void;
}

function Confirm({ session, move, onAnswer }: ConfirmProps): JSX.Element {
  const confirm = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => confirm.current?.focus({ preventScroll: true }), []);
  return (
    <div class="actions buttons confirming" onClickCapture={onAnswer}>
      <button class="button" onClick={() => (session.pending.value = undefined)}>
        {t('common.cancel')}
      </button>
      <button ref={confirm} class="button primary" onClick={() => session.act(move.uci)}>
        <MoveSentence say={(move) => t('game.playMove', { move })} move={move} family={session.family} />
      </button>
    </div>
  );
}

/** The row of buttons under the game. */
export function Actions({ session, computer }: { session: Session; computer: ComputerPlayer }): JSX.Element {
  const { sheet, pending, saved } = session;
  const answeredAt = useRef(-Infinity);
  if (pending.value && sheet.value !== 'bare') {
    const onAnswer = (event: MouseEvent): void => {
      answeredAt.current = event.timeStamp;
      refocusBoard(event);
    };
    return <Confirm session={session} move={pending.value} onAnswer={onAnswer} />;
  }
  const ignoreDoubleTap = (event: MouseEvent): void => {
    if (event.timeStamp - answeredAt.current < DOUBLE_TAP_TIME) event.stopPropagation();
  };

  const isFriendly = !session.computerSide.value;
  const mayAsk = session.actor.value !== undefined && !computer.isAnswering.value;
  const undo = action('undo', isFriendly ? 'game.undo' : 'game.takeBack', session.canUndo.value, () =>
    session.isRanked ? (sheet.value = 'takeBack') : session.undo(),
  );
  const playing = [
    !isFriendly &&
      action('bulb', 'game.hint', mayAsk, () => (session.isRanked ? (sheet.value = 'hint') : computer.giveHint())),
    action('equal', 'game.draw', mayAsk, () => (sheet.value = 'draw')),
    action('flag', 'game.resign', true, () => (sheet.value = 'resign')),
  ];
  const finished = [
    action('chart', 'game.review', true, () => location.assign(paths.review(saved.value.id))),
    action('again', 'game.rematch', true, () => startRematch(saved.value, saved.value.record.variant)),
    action('plus', 'game.new', true, () => location.assign(paths.start)),
  ];
  return (
    <div class="actions" onClickCapture={ignoreDoubleTap}>
      {[undo, ...(session.game.value.outcome ? finished : playing)]}
    </div>
  );
}
