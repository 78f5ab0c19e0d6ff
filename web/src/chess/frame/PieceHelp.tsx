import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isBeginner } from '../../data/beginner';
import { owner } from '../../data/owner';
import { changePreference } from '../../data/preferences';
import { settings } from '../../data/settings';
import { shapeOf } from '../../platform/rules';
import type { Piece } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { movement } from '../board/trying';
import { PieceImage } from '../pieces/PieceImage';
import type { GameController } from './controller';
import './piece-help.css';

/** A leap's explanation that was on the screen for fewer milliseconds has not been read, and comes again. */
const READING_TIME = 1500;

interface Props {
  game: GameController;
  held: ReadonlySignal<Piece | undefined>;
}

/** Names the piece that a beginner has picked up and says how it moves. Anyone is told once what a diamond means. */
export function PieceHelp({ game, held }: Props): JSX.Element {
  const [{ family }, { moves, count }, piece] = [game.state, game.state.position.value, held.value];
  const mayLeap = moves.some((move) => move.leaps && move.piece.square === piece?.square);
  const known = piece?.role === 'king' ? 'knowsKingLeap' : 'knowsQueenLeap';
  const isNewLeap = mayLeap && !settings.value[known] && settings.value.pieceHelp !== false;
  // On a short screen it would cover the count.
  const isShown = piece !== undefined && !count && (isNewLeap || isBeginner.value);
  useLayoutEffect(() => {
    if (isShown && !game.hint.peek()) game.notice.value = undefined;
  }, [game, isShown, piece?.square]);
  useLayoutEffect(() => {
    if (!isShown || !isNewLeap) return undefined;
    const [shownAt, reader] = [performance.now(), owner.peek()];
    return () => {
      if (performance.now() - shownAt >= READING_TIME) changePreference(reader, 'settings', { [known]: true });
    };
  }, [isShown, isNewLeap, known]);

  const shape = piece && shapeOf(piece);
  return (
    <div class="piece-help" aria-live="polite">
      {isShown && shape && (
        <p class={isNewLeap ? 'leap' : ''}>
          <span class="picture">
            {isNewLeap ? <i /> : <PieceImage family={family} color={piece.color} shape={shape} size={34} />}
          </span>
          <span>
            <strong>{t('movement.name', { local: t(`local.${shape}`, { family }), role: t(`role.${shape}`) })}</strong>{' '}
            {isNewLeap ? t(piece.role === 'king' ? 'movement.kingLeap' : 'movement.queenLeap') : movement(piece)}
          </span>
        </p>
      )}
    </div>
  );
}
