import type { GameRecord } from '../../platform/rules/types';
import type { Task } from '../task/task';

/** A puzzle has one solution, so it has only one thing to say of any other move. */
export type Fault = 'wrong';

/** `moves` are the opponent's mistake, and then the solution with its replies. `start` may have made the first. */
export function solving(start: GameRecord, moves: string[]): Task<Fault> {
  return {
    start,
    replyPause: 500,
    wrongMoves: 700,
    hintsPieceFirst: true,
    next: ({ record: { actions }, position }) => {
      const due = moves[actions.length];
      if (!due) return 'solved';
      if (actions.length % 2 === 0) return { reply: due };
      return {
        judge: ({ move }) => (move.uci === due ? undefined : 'wrong'),
        hint: () => position.moves.find(({ uci }) => uci === due),
      };
    },
  };
}
