import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Board } from '../../../chess/board/Board';
import { PlayableBoard } from '../../../chess/board/PlayableBoard';
import { SquareGrid } from '../../../chess/board/SquareGrid';
import { tryingMoves } from '../../../chess/board/trying';
import { pieceName } from '../../../chess/notation/words';
import { familyOf } from '../../../platform/rules';
import type { Square } from '../../../platform/rules/types';
import type { StudyController } from './controller';
import { shapesIn, toggled } from '../../../data/studies/comments';
import { text } from './text';
import { commentAt, withNote } from './tree';

interface Props {
  controller: StudyController;
  /** The engine's moves, the best first. */
  advised: string[];
  /** Whether taps draw arrows instead of moving pieces. */
  isDrawing: boolean;
}

export function StudyBoard({ controller, advised, isDrawing }: Props): JSX.Element {
  const [from, setFrom] = useState<Square>();
  const [{ place }, position, orientation] = [controller, controller.position.value, controller.orientation.value];
  const family = familyOf(place.study.variant);
  const drawn = shapesIn(commentAt(place)).map((shape) => shape.slice(1));
  const scene = {
    ...{ family, position, orientation, drawn },
    lastMove: controller.views.value[place.at],
    arrows: advised.slice(0, 1),
    faintArrows: advised.slice(1),
  };
  if (!isDrawing) {
    const onTry = tryingMoves(
      controller.record.value,
      (move) => controller.play(move),
      (why) => (controller.refusal.value = why),
    );
    return <PlayableBoard {...scene} mover={position.turn} onTry={onTry} />;
  }

  const tap = (square: Square): true => {
    if (from)
      controller.change(
        withNote(place, { comment: toggled(commentAt(place), from === square ? from : from + square) }),
      );
    setFrom(from ? undefined : square);
    return true;
  };
  const grid = (
    <SquareGrid
      orientation={orientation}
      help={text('draw.help')}
      selected={from}
      describe={(square) =>
        position.pieces.filter((piece) => piece.square === square).map((piece) => pieceName(piece, family))
      }
      onKey={(key, square) => (key === 'Enter' || key === ' ') && tap(square)}
      onClick={(_, square) => tap(square)}
    />
  );
  return <Board {...scene} marks={new Map(from && [[from, 'selected']])} controls={() => grid} />;
}
