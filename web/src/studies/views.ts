import { viewGame } from '../rules';
import type { MoveView } from '../rules/types';
import { pathTo, recordAt, type Study, type StudyMove } from './study';

/** An edit keeps most of a study's moves, so their lines need not be replayed. */
const known = new WeakMap<StudyMove, MoveView>();

/** What the rules say of each of a study's moves. Throws if one is illegal. */
export function viewMoves(study: Study): MoveView[] {
  // From the back, so that each line is replayed once, from its last move.
  for (const [index, move] of [...study.moves.entries()].reverse()) {
    if (known.has(move)) continue;
    const { turns } = viewGame(recordAt(study, index));
    pathTo(study, index).forEach((at, ply) => {
      const [move, view] = [study.moves[at], turns[ply]?.move];
      if (move && view) known.set(move, view);
    });
  }
  return study.moves.flatMap((move) => known.get(move) ?? []);
}
