import { isBeginner } from '../../data/beginner';
import { readMove, shapeOf, viewPosition } from '../../platform/rules';
import type { GameRecord, MoveView, Piece, PositionView, Refusal, Square } from '../../platform/rules/types';
import { t } from '../../ui/i18n';

/** How a piece moves, to follow its name. */
export function movement(piece: Piece): string {
  const shape = shapeOf(piece);
  return t(`movement.${shape === 'promoted' ? 'queen' : shape}`);
}

/** Why the rules have refused this move from the board. */
export function refusalSentence(refusal: Refusal, { pieces }: Pick<PositionView, 'pieces'>, uci: string): string {
  const [from, to] = [uci.slice(0, 2), uci.slice(2, 4)];
  const [piece, target] = [from, to].map((name) => pieces.find(({ square }) => square === name));
  if (refusal !== 'impossible' || !piece) return t(`refusal.${refusal}`);
  if (target?.color === piece.color) return t('refusal.own-piece');
  const [files, ranks] = [Math.abs(to.charCodeAt(0) - from.charCodeAt(0)), Number(to[1]) - Number(from[1])];
  if (piece.role === 'rook' && (files === 0 || ranks === 0)) return t('refusal.rook-blocked');
  if (piece.role === 'pawn' && ranks === (piece.color === 'white' ? 1 : -1) && files <= 1) {
    return t(target ? 'refusal.pawn-blocked' : 'refusal.pawn-no-capture');
  }
  return t('refusal.movement', { piece: t(`role.${shapeOf(piece)}`), movement: movement(piece) });
}

/**
 * A board's `onTry` that passes on a legal move, or else says why it is not. Only a beginner is told what the marked
 * squares make plain.
 */
export function tryingMoves(
  record: GameRecord,
  onMove: (move: MoveView) => void,
  onRefusal: (why: string) => void,
): (from: Square, to: Square) => void {
  return (from, to) => {
    const reading = readMove(record, from + to);
    if ('move' in reading) onMove(reading.move);
    else if (reading.refusal !== 'impossible' || isBeginner.value) {
      onRefusal(refusalSentence(reading.refusal, viewPosition(record), from + to));
    }
  };
}
