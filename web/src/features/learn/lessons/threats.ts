/** Looking a move or two ahead with the rules alone, so that a lesson needs no engine. */
import { attempt, type Attempt } from '../../../chess/task/task';
import type { GameRecord, MoveView, Piece, Role } from '../../../platform/rules/types';

/** The values that the lessons teach, in pawns. */
const values: Record<Role, number> = { pawn: 1, queen: 2, bishop: 3, knight: 3, rook: 5, king: 0 };

export function worth(piece: Piece | undefined): number {
  return piece ? values[piece.role] : 0;
}

export function isMate({ position }: Attempt): boolean {
  return position.outcome?.reason === 'checkmate';
}

/** The reply that mates at once. */
export function matingReply({ position }: Attempt): MoveView | undefined {
  return position.outcome ? undefined : position.moves.find(({ san }) => san.endsWith('#'));
}

/** What a capture wins once both sides have taken on its square for as long as it pays. */
function profit(before: GameRecord, capture: MoveView): number {
  const { record, position } = attempt(before, capture);
  const recaptures = position.moves.filter(({ to }) => to === capture.to);
  return worth(capture.captured) - Math.max(0, ...recaptures.map((move) => profit(record, move)));
}

/** The reply that wins most, if that is more than the move itself took. */
export function winningReply({ move, record, position }: Attempt): MoveView | undefined {
  return position.moves
    .filter(({ captured }) => captured)
    .map((reply) => ({ reply, gain: profit(record, reply) }))
    .filter(({ gain }) => gain > worth(move.captured))
    .sort((a, b) => b.gain - a.gain)[0]?.reply;
}
