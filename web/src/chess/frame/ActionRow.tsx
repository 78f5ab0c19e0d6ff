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

interface ConfirmProps {
  game: GameController;
  move: MoveView;
}

function Confirm({ game, move }: ConfirmProps): JSX.Element {
  const confirm = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => confirm.current?.focus({ preventScroll: true }), []);
  return (
    <div class="actions buttons confirming" onClickCapture={refocusBoard}>
      <button class="button" onClick={() => (game.state.pending.value = undefined)}>
        {t('common.cancel')}
      </button>
      <button ref={confirm} class="button primary" onClick={() => game.play(move)}>
        <MoveSentence say={(move) => t('game.playMove', { move })} move={move} family={game.state.family} />
      </button>
    </div>
  );
}

/** The row of buttons under a game. It gives way to a move that waits to be confirmed. */
export function ActionRow({ game, children }: { game: GameController; children: ComponentChildren }): JSX.Element {
  const [{ sheet }, { pending }] = [game, game.state];
  const isWithCoach = pending.value === game.checked.value;
  if (pending.value && sheet.value !== 'warning' && !isWithCoach) return <Confirm game={game} move={pending.value} />;
  return <div class="actions">{children}</div>;
}
