import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Board } from '../../../chess/board/Board';
import { SquareGrid } from '../../../chess/board/SquareGrid';
import { pieceName } from '../../../chess/notation/words';
import { PieceImage } from '../../../chess/pieces/PieceImage';
import { familyOf, shapeLetters, shapeOf, shapes } from '../../../platform/rules';
import type { Color, Family, Piece, Square } from '../../../platform/rules/types';
import { isKind, without, withPiece, type Draft, type Kind } from './draft';
import { carried, pointer, startDrag } from './drag';
import { kindOf, type Tool } from './Palette';
import { squareAtFault, text } from './text';

interface Props {
  draft: Draft;
  orientation: Color;
  tool: Tool;
  onChange: (pieces: Piece[]) => void;
}

function InHand({ family, kind }: { family: Family; kind: Kind }): JSX.Element {
  const { x, y } = pointer.value;
  return (
    <span class="in-hand" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <PieceImage family={family} color={kind.color} shape={shapeOf(kind)} size={56} />
    </span>
  );
}

/** A board on which any piece may be put anywhere, by tap, drag, keyboard or screen reader. */
export function EditableBoard({ draft, orientation, tool, onChange }: Props): JSX.Element {
  const { fen, pieces, problem } = draft;
  const family = familyOf(draft.variant);
  const [held, setHeld] = useState<Piece>();
  useLayoutEffect(() => setHeld(undefined), [fen, tool]);

  const pieceOn = (square: Square): Piece | undefined => pieces.find((piece) => piece.square === square);
  const move = (piece: Piece, to: Square | undefined): void => {
    const others = without(pieces, piece.square);
    if (to !== piece.square) onChange(to ? withPiece(others, piece, to) : others);
  };
  const toggle = (kind: Kind, square: Square): void =>
    onChange(isKind(pieceOn(square), kind) ? without(pieces, square) : withPiece(pieces, kind, square));
  const remove = (square: Square): void => pieceOn(square) && onChange(without(pieces, square));

  const activate = (square: Square): void => {
    if (tool === 'remove') remove(square);
    else if (tool !== 'move') toggle(tool, square);
    else if (held) move(held, square);
    setHeld(tool === 'move' && !held ? pieceOn(square) : undefined);
  };

  const onKey = (key: string, square: Square): boolean => {
    const shape = shapes.find((shape) => shapeLetters[shape] === key.toUpperCase());
    if (shape) toggle(kindOf(key === shapeLetters[shape] ? 'white' : 'black', shape), square);
    else if (key === 'Enter' || key === ' ') activate(square);
    else if (key === 'Delete' || key === 'Backspace') remove(square);
    else if (key === 'Escape') setHeld(undefined);
    else return false;
    return true;
  };

  const marks = new Map<string, string>();
  const fault = problem && squareAtFault(problem);
  if (fault) marks.set(fault, 'at-fault');
  if (held) marks.set(held.square, 'selected');
  const standing = without(pieces, carried.value?.from);
  return (
    <>
      <Board
        family={family}
        position={{ pieces: standing }}
        orientation={orientation}
        marks={marks}
        controls={() => (
          <SquareGrid
            orientation={orientation}
            help={text('keys')}
            selected={held?.square}
            describe={(square) => pieces.map((piece) => piece.square === square && pieceName(piece, family))}
            onKey={onKey}
            onClick={(_, square) => activate(square)}
            onPointerDown={(event, from) => {
              const piece = pieceOn(from);
              if (piece) startDrag(event, { kind: piece, from }, (to) => move(piece, to));
            }}
          />
        )}
      />
      {carried.value && <InHand family={family} kind={carried.value.kind} />}
    </>
  );
}
