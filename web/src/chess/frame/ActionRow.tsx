import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MoveView } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { Icon, type IconName } from '../../ui/Icon';
import { refocusBoard } from '../board/focus';
import { MoveSentence } from '../notation/MoveText';
import type { GameController } from './controller';

export function action(icon: IconName, label: string, isEnabled: boolean, onClick: () => unknown): JSX.Element {
  return (
    <button key={label} disabled={!isEnabled} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** The second half of a double tap must not land on the button that has taken the first one's place. */
const DOUBLE_TAP_TIME = 400;

interface ConfirmProps {
  game: GameController;
  move: MoveView;
  onAnswer: (event: MouseEvent) => void;
}

function Confirm({ game, move, onAnswer }: ConfirmProps): JSX.Element {
  const confirm = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => confirm.current?.focus({ preventScroll: true }), []);
  return (
    <div class="actions buttons confirming" onClickCapture={onAnswer}>
      <button class="button" onClick={() => (game.state.pending.value = undefined)}>
        {t('common.cancel')}
      </button>
      <button ref={confirm} class="button primary" onClick={() => game.act(move.uci)}>
        <MoveSentence say={(move) => t('game.playMove', { move })} move={move} family={game.state.family} />
      </button>
    </div>
  );
}

/** The row of buttons under a game. It gives way to a move that waits to be confirmed. */
export function ActionRow({ game, children }: { game: GameController; children: ComponentChildren }): JSX.Element {
  const [{ sheet }, { pending }] = [game, game.state];
  const answeredAt = useRef(-Infinity);
  if (pending.value && sheet.value !== 'warning') {
    const onAnswer = (event: MouseEvent): void => {
      answeredAt.current = event.timeStamp;
      refocusBoard(event);
    };
    return <Confirm game={game} move={pending.value} onAnswer={onAnswer} />;
  }
  const ignoreDoubleTap = (event: MouseEvent): void => {
    if (event.timeStamp - answeredAt.current < DOUBLE_TAP_TIME) event.stopPropagation();
  };
  return (
    <div class="actions" onClickCapture={ignoreDoubleTap}>
      {children}
    </div>
  );
}
