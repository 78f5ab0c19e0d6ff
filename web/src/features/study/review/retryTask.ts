import type { Explained } from '../../../chess/review/words';
import type { Task } from '../../../chess/task/task';
import { sian } from '../../../platform/engine/client';
import type { GameRecord, MoveView } from '../../../platform/rules/types';

/** Another try at the position of a mistake, which `start` leads to. Any move that is no mistake is accepted. */
export function retryTask(start: GameRecord, mistake: Explained, played: MoveView): Task<Explained> {
  const [better] = mistake.better;
  return {
    start,
    wrongMoves: 900,
    next: ({ record, position }) => {
      if (record.actions.length > start.actions.length) return 'solved';
      return {
        judge: async ({ move: { uci } }) => {
          if (uci === better) return undefined;
          return uci === played.uci ? mistake : ((await sian.ask('judge', start, uci)) ?? undefined);
        },
        hint: () => position.moves.find(({ uci }) => uci === better),
      };
    },
  };
}
