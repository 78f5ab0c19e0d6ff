import type { JSX } from 'preact';
import type { BoardLook, PieceSet } from '../../data/settings';
import '../board/looks.css';
import { pieceImage } from '../pieces/sets';
import './awards.css';

interface Props {
  board?: BoardLook;
  pieces?: PieceSet;
  size: number;
}

/** A corner of a board, or two pieces of a set. It is decoration: the name stands beside it. */
export function Sample({ board = 'wood', pieces, size }: Props): JSX.Element {
  return (
    <svg class="sample" data-look={board} viewBox="0 0 3 3" width={size} height={size} aria-hidden="true">
      {pieces ? (
        <>
          <image href={pieceImage(pieces, 'black', 'knight')} x="1" y="0.15" width="2" height="2" />
          <image href={pieceImage(pieces, 'white', 'king')} x="-0.25" y="0.35" width="2.5" height="2.5" />
          <image href={pieceImage(pieces, 'white', 'pawn')} x="1.55" y="1.55" width="1.5" height="1.5" />
        </>
      ) : (
        <path d="M1 0v3M2 0v3M0 1h3M0 2h3" />
      )}
    </svg>
  );
}
