import type { JSX } from 'preact';
import { settings } from '../../data/settings';
import { shapeOf } from '../../platform/rules';
import type { Color, Family, MoveView, PositionView, Square } from '../../platform/rules/types';
import { chosenSet, pieceImage } from '../pieces/sets';
import './board.css';
import { BOARD_LINES, squaresSeenBy } from './squares';

interface Props {
  family: Family;
  pieces: PositionView['pieces'];
  orientation: Color;
  lastMove?: MoveView;
}

/** A plain picture, since thirty real boards would be too much for a phone. */
export function MiniBoard({ family, pieces, orientation, lastMove }: Props): JSX.Element {
  const [squares, set] = [squaresSeenBy(orientation).flat(), chosenSet(family)];
  const place = (square: Square): Record<'x' | 'y' | 'width' | 'height', number> => {
    const index = squares.indexOf(square);
    return { x: index % 8, y: Math.floor(index / 8), width: 1, height: 1 };
  };
  return (
    <svg class="board mini" data-look={settings.value.board} viewBox="0 0 8 8" aria-hidden="true">
      {lastMove && [lastMove.piece.square, lastMove.to].map((square) => <rect key={square} {...place(square)} />)}
      <path d={BOARD_LINES} />
      {pieces.map((piece) => (
        <image key={piece.square} href={pieceImage(set, piece.color, shapeOf(piece))} {...place(piece.square)} />
      ))}
    </svg>
  );
}
