import type { JSX } from 'preact';
import { BOARD_LINES, squaresSeenBy } from '../../../chess/board/squares';
import { squareText } from '../../../chess/notation/squares';
import { pieceName } from '../../../chess/notation/words';
import { chosenSet, pieceImage } from '../../../chess/pieces/sets';
import { shapeOf } from '../../../platform/rules';
import type { Family, PositionView } from '../../../platform/rules/types';

/** A board for paper: black lines on white, seen by the side to move, with its files and ranks outside it. */
export function Diagram({
  position: { pieces, turn },
  family,
}: {
  position: PositionView;
  family: Family;
}): JSX.Element {
  const [squares, set] = [squaresSeenBy(turn).flat(), chosenSet(family)];
  const label = pieces.map((piece) => `${pieceName(piece, family)} ${squareText(piece.square)}`).join(', ');
  return (
    <svg class="diagram" viewBox="-5 -0.5 85.5 86.5" role="img" aria-label={label}>
      <g transform="scale(10)">
        <path d={BOARD_LINES} stroke-width="0.02" />
        <path d="M0 0h8v8H0z" stroke-width="0.06" />
        {pieces.map((piece) => {
          const at = squares.indexOf(piece.square);
          const href = pieceImage(set, piece.color, shapeOf(piece));
          return <image key={piece.square} href={href} x={at % 8} y={Math.floor(at / 8)} width={1} height={1} />;
        })}
      </g>
      {/* The diagonal has one square of each file and rank. */}
      {squares
        .filter((_, at) => at % 9 === 0)
        .map((square, at) => (
          <g key={square}>
            <text x={-2.8} y={10 * at + 6.3}>
              {squareText(square.charAt(1))}
            </text>
            <text x={10 * at + 5} y={84.8}>
              {squareText(square.charAt(0))}
            </text>
          </g>
        ))}
    </svg>
  );
}
