import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { shapeOf } from '../../platform/rules';
import type { Color, Family, Piece } from '../../platform/rules/types';
import { chosenSet, pieceImage } from '../pieces/sets';
import { squaresSeenBy } from './squares';

interface Props {
  family: Family;
  pieces: readonly Piece[];
  orientation: Color;
}

/** The pieces as images in an SVG of 8 by 8. */
export function PieceImages({ family, pieces, orientation }: Props): JSX.Element {
  const [squares, set] = [squaresSeenBy(orientation).flat(), chosenSet(family)];
  return (
    <g>
      {pieces.map((piece) => {
        const at = squares.indexOf(piece.square);
        const href = pieceImage(set, piece.color, shapeOf(piece));
        return <image key={piece.square} href={href} x={at % 8} y={Math.floor(at / 8)} width={1} height={1} />;
      })}
    </g>
  );
}

/** Chessground's pieces are backgrounds, placed in the screen's pixels, so they are lost on paper. These stand in. */
export function PrintedPieces(props: Props): JSX.Element | null {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const [start, stop] = [(): void => setPrinting(true), (): void => setPrinting(false)];
    addEventListener('beforeprint', start);
    addEventListener('afterprint', stop);
    return () => {
      removeEventListener('beforeprint', start);
      removeEventListener('afterprint', stop);
    };
  }, []);
  return isPrinting ? <PieceImages {...props} /> : null;
}
