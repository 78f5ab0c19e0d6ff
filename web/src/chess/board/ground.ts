/** Our use of chessground, which draws and drags the pieces. It knows no rule: it is told where each piece may go. */
import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { DrawShape } from '@lichess-org/chessground/draw';
import type * as cg from '@lichess-org/chessground/types';
import { shapeOf } from '../../platform/rules';
import type { Color, MoveView, PositionView, Square } from '../../platform/rules/types';

/** While the other side is to move. Moves are written like `e3e4`. */
export interface Premoving {
  moves: readonly string[];
  chosen?: string;
  onChoose: (move: string | undefined) => void;
}

export interface Scene {
  position: PositionView;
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
  premoving?: Premoving;
}

export function createGround(element: HTMLElement): Api {
  const brush = { key: 'advice', color: '#14633a', opacity: 1, lineWidth: 12 };
  const blue = { key: 'lesser', color: '#14633a', opacity: 0.5, lineWidth: 7 };
  const red = { key: 'mistake', color: '#b3200f', opacity: 1, lineWidth: 6 };
  const yellow = { key: 'drawn', color: '#173f8f', opacity: 1, lineWidth: 9 };
  return Chessground(element, {
    fen: '8/8/8/8/8/8/8/8',
    coordinates: false,
    autoCastle: false,
    disableContextMenu: true,
    animation: { enabled: !matchMedia('(prefers-reduced-motion: reduce)').matches, duration: 200 },
    movable: { free: false, color: undefined, showDests: false, rookCastle: false },
    premovable: { enabled: false, showDests: false },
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

export function premoveTargets(premoving: Premoving | undefined, from: Square | undefined): Square[] {
  const moves = premoving?.moves.filter((move) => move.slice(0, 2) === from) ?? [];
  return moves.map((move) => move.slice(2) as Square);
}

/** Draws the scene, sliding whatever has moved. `mover` is the side whose pieces may be picked up. */
export function draw(ground: Api, scene: Scene, mover: Color | undefined): void {
  const { position, orientation, lastMove, arrows, faintArrows, badArrows, drawn, marks, premoving } = scene;
  const dests: cg.Dests = new Map();
  for (const { piece, to } of position.moves) dests.set(piece.square, [...(dests.get(piece.square) ?? []), to]);
  // Every piece needs an entry, or chessground would give it the premoves of chess.
  const customDests: cg.Dests = new Map(
    position.pieces.map(({ square }) => [square, premoveTargets(premoving, square)]),
  );
  if (ground.state.movable.color !== mover) ground.cancelMove();
  ground.set({
    orientation,
    turnColor: position.turn,
    lastMove: lastMove && [lastMove.piece.square, lastMove.to],
    movable: { color: mover, dests },
    premovable: { enabled: premoving !== undefined, customDests },
    drawable: {
      autoShapes: [
        ...shapesOf('blue', faintArrows),
        ...shapesOf('red', badArrows),
        ...shapesOf('green', arrows),
        ...shapesOf('yellow', drawn),
      ],
    },
  });
  ground.state.premovable.current = premoving?.chosen?.match(/../g) as cg.KeyPair | undefined;
  ground.state.check = position.check;
  ground.state.highlight.custom = new Map(marks as Map<Square, string> | undefined);

  const pieces: cg.PiecesDiff = new Map([...ground.state.pieces.keys()].map((square) => [square, undefined]));
  // Chessground makes a piece's role its CSS class, so a role of our own draws the turned pawn.
  for (const piece of position.pieces)
    pieces.set(piece.square, { color: piece.color, role: shapeOf(piece) as cg.Role });
  ground.setPieces(pieces);
}

/** The marks that show where the piece on `from` may go. */
export function targetMarks(position: PositionView, from: string | undefined): Map<string, string> {
  const moves = position.moves.filter(({ piece }) => piece.square === from);
  return new Map(moves.map(({ to, leaps, captured }) => [to, `target${leaps ? ' leap' : captured ? ' capture' : ''}`]));
}
