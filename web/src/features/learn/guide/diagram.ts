import { mainVariants, viewPosition } from '../../../platform/rules';
import type { CountView, Family, GameRecord, Outcome, PositionView } from '../../../platform/rules/types';
import type { Diagram } from './model';

export function recordOf({ variant, fen, line = [] }: Diagram, family: Family): GameRecord {
  return { variant: variant ?? mainVariants[family][0], fen, actions: line };
}

/** What a diagram shows after this many moves. */
export function diagramAt(
  diagram: Diagram,
  family: Family,
  ply: number,
): { position: PositionView; count?: CountView; outcome?: Outcome } {
  const position = viewPosition(recordOf(diagram, family), ply);
  const outcome = diagram.shows && position.outcome;
  // A piece's moves are shown on a nearly empty board, where a count runs by accident.
  return { position, outcome, count: outcome || diagram.movesFrom ? undefined : position.count };
}
