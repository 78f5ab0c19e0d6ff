import type { JSX } from 'preact';
import { PieceImages } from '../../../chess/board/PieceImages';
import { BOARD_LINES, squaresSeenBy } from '../../../chess/board/squares';
import { squareText } from '../../../chess/notation/squares';
import { pieceName } from '../../../chess/notation/words';
import type { Family, PositionView } from '../../../platform/rules/types';

/** A board for paper: black lines on white, seen by the side to move, with its files and ranks outside it. */
export function Diagram({
  position: { pieces, turn },
  family,
}: {
  position: PositionView;
  family: Family;
}): JSX.Element {
  const squares = squaresSeenBy(turn).flat();
  const label = pieces.map((piece) => `${pieceName(piece, family)} ${squareText(piece.square)}`).join(', ');
  return (
    <svg class="diagram" viewBox="-5 -0.5 85.5 86.5" role="img" aria-label={label}>
      <g transform="scale(10)">
        <path d={BOARD_LINES} stroke-width="0.02" />
        <path d="M0 0h8v8H0z" stroke-width="0.06" />
        <PieceImages family={family} pieces={pieces} orientation={turn} />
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
