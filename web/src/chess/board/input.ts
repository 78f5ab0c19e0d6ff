import { signal } from '@preact/signals';
import type { Color, Piece, PositionView, Square } from '../../platform/rules/types';

/** While the other side is to move. Moves are written like `e3e4`. */
export interface Premoving {
  moves: readonly string[];
  chosen?: string;
  onChoose: (move: string | undefined) => void;
}

export interface Playable {
  position: PositionView;
  /** The side whose pieces may be picked up. */
  mover?: Color;
  premoving?: Premoving;
  /** The player tried this move, which may be illegal. */
  onTry: (from: Square, to: Square) => void;
  /** The player tried to pick up a piece of the other side. */
  onForeign?: (piece: Piece) => unknown;
}

/** Decides what choosing a square does, whether by tap, drag, keyboard or screen reader. */
export class BoardInput {
  private readonly selected = signal<Square | undefined>(undefined);
  /** Whether the piece that is held follows the pointer. */
  readonly isDragging = signal(false);

  constructor(public board: Playable) {}

  /** The piece that has been picked up. */
  get held(): Piece | undefined {
    return this.ownPieceOn(this.selected.value);
  }

  /** Picks a piece up, puts it back, or moves it. A premove stays until another is chosen or it is taken back. */
  choose(square: Square): void {
    const from = this.held?.square;
    const isOwn = this.ownPieceOn(square) !== undefined;
    const { position, mover, onForeign } = this.board;
    const foreign = !from && !isOwn && position.pieces.find((piece) => piece.square === square);
    if (foreign && mover === position.turn) onForeign?.(foreign);
    if (!from && !isOwn) this.cancel();
    else if (isOwn && square !== from && !this.isPremove(from, square)) this.selected.value = square;
    else this.drop(square);
  }

  /** Puts the held piece down on a square, or back where it stood. */
  drop(to?: Square): void {
    const [from, { premoving, onTry }] = [this.held?.square, this.board];
    this.selected.value = undefined;
    this.isDragging.value = false;
    if (!from || !to) return;
    if (this.isPremove(from, to)) premoving?.onChoose(from + to);
    else if (!premoving && to !== from) onTry(from, to);
  }

  /** Puts the held piece back, or else takes the premove back. */
  cancel(): void {
    if (!this.held) this.board.premoving?.onChoose(undefined);
    this.drop();
  }

  private isPremove(from: Square | undefined, to: Square): boolean {
    return from !== undefined && this.board.premoving?.moves.includes(from + to) === true;
  }

  private ownPieceOn(square: Square | undefined): Piece | undefined {
    const { position, mover, premoving } = this.board;
    if (mover !== position.turn && !premoving) return undefined;
    return position.pieces.find((piece) => piece.square === square && piece.color === mover);
  }
}
