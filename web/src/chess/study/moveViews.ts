import { childrenOf, START, type Study, type StudyMove } from '../../data/studies/study';
import { viewGame, viewPosition } from '../../platform/rules';
import type { MoveView } from '../../platform/rules/types';

/** An edit keeps most of a study's moves, and what is known of them. */
const views = new WeakMap<StudyMove, MoveView>();
const positionsAfter = new WeakMap<StudyMove, string>();

/** What the rules say of each of a study's moves. Throws if one is illegal. */
export function viewMoves(study: Study): MoveView[] {
  const { variant, automatic, moves } = study;
  const children = childrenOf(study);
  // Each move is played from its parent's position, since replaying every variation from the start is quadratic.
  return moves.flatMap((move, index) => {
    const parent = move.parent === START ? undefined : moves[move.parent];
    const fen = parent ? positionsAfter.get(parent) : study.fen;
    const record = { variant, automatic, fen, actions: move.count ? [move.count, move.uci] : [move.uci] };
    if (children.has(index) && !positionsAfter.has(move)) positionsAfter.set(move, viewPosition(record).fen);
    const view = views.get(move) ?? viewGame(record).turns[0]?.move;
    if (view) views.set(move, view);
    return view ?? [];
  });
}
