import type { Task } from '../../../chess/task/task';
import { sian } from '../../../platform/engine/client';
import type { MistakeView } from '../../../platform/engine/protocol';
import type { GameRecord, MoveView } from '../../../platform/rules/types';

/** Another try at the position of a mistake, which `start` leads to. Any move that is no mistake is accepted. */
export function retryTask(start: GameRecord, mistake: MistakeView, played: MoveView): Task<MistakeView> {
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
