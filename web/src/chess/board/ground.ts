/** Our use of chessground, which draws the pieces, marks and arrows, and carries a dragged piece. It decides nothing. */
import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { DrawShape } from '@lichess-org/chessground/draw';
import type * as cg from '@lichess-org/chessground/types';
import { shapeOf } from '../../platform/rules';
import type { Color, MoveView, Piece, PositionView, Square } from '../../platform/rules/types';
import { squaresSeenBy } from './squares';

export interface Scene {
  position: Pick<PositionView, 'pieces' | 'check'>;
  orientation: Color;
  lastMove?: MoveView;
  /** Each written like a move: `e3e4`. */
  arrows?: readonly string[];
  /** Arrows for lesser moves, and for mistakes. */
  faintArrows?: readonly string[];
  badArrows?: readonly string[];
  /** The player's own arrows, and rings where there is one square. */
  drawn?: readonly string[];
  /** CSS classes for squares. */
  marks?: ReadonlyMap<string, string>;
  /** The square whose piece is being dragged. */
  lifted?: Square;
}

export function createGround(element: HTMLElement): Api {
  const brush = { key: 'advice', color: '#14633a', opacity: 1, lineWidth: 12 };
  const blue = { key: 'lesser', color: '#14633a', opacity: 0.5, lineWidth: 7 };
  const red = { key: 'mistake', color: '#b3200f', opacity: 1, lineWidth: 6 };
  const yellow = { key: 'drawn', color: '#173f8f', opacity: 1, lineWidth: 9 };
  return Chessground(element, {
    fen: '8/8/8/8/8/8/8/8',
    coordinates: false,
    // The browser slides the pieces, off the main thread: see board.css.
    animation: { enabled: false },
    movable: { free: false, color: undefined },
    drawable: { enabled: false, brushes: { green: brush, red, blue, yellow } },
  });
}

function shapesOf(brush: string, arrows: readonly string[] = []): DrawShape[] {
  return arrows.map((arrow) => ({
    orig: arrow.slice(0, 2) as Square,
    dest: (arrow.slice(2, 4) || undefined) as Square | undefined,
    brush,
  }));
}

/** Chessground makes a piece's role its CSS class, so a role of our own draws the turned pawn. */
function pictureOf(piece: Piece, look = ''): cg.Piece {
  return { color: piece.color, role: (shapeOf(piece) + look) as cg.Role };
}

export function draw(ground: Api, scene: Scene): void {
  const { position, orientation, lastMove, arrows, faintArrows, badArrows, drawn, marks, lifted } = scene;
  const custom = new Map(marks as Map<Square, string> | undefined);
  if (position.check) custom.set(position.check, `check ${custom.get(position.check) ?? ''}`);
  ground.set({
    orientation,
    lastMove: lastMove && [lastMove.piece.square, lastMove.to],
    highlight: { custom },
    drawable: {
      autoShapes: [
        ...shapesOf('blue', faintArrows),
        ...shapesOf('red', badArrows),
        ...shapesOf('green', arrows),
        ...shapesOf('yellow', drawn),
      ],
    },
  });
  const pieces: cg.PiecesDiff = new Map(
    squaresSeenBy(orientation)
      .flat()
      .map((square) => [square, undefined]),
  );
  for (const piece of position.pieces)
    pieces.set(piece.square, pictureOf(piece, piece.square === lifted ? ' ghost' : ''));
  ground.setPieces(pieces);
}

/** Has a picture of the piece follow the pointer until it is let go. */
export function carry(ground: Api, piece: Piece, event: MouseEvent | TouchEvent): void {
  ground.dragNewPiece(pictureOf(piece), event);
}

/** The marks that show where the piece on `from` may go. */
export function targetMarks(position: PositionView, from: string | undefined): Map<string, string> {
  const moves = position.moves.filter(({ piece }) => piece.square === from);
  return new Map(moves.map(({ to, leaps, captured }) => [to, `target${leaps ? ' leap' : captured ? ' capture' : ''}`]));
}
