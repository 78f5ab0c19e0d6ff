/** A lone piece that collects stars. */
import type { Rules, Task } from '../../../chess/task/task';
import { readDrillMove, viewDrill } from '../../../platform/rules';
import type { GameRecord, MoveView, PositionView, Square, Variant } from '../../../platform/rules/types';
import type { Drill, Fault } from './model';

const rules: Rules = {
  view: ({ fen = '', actions }) => actions.reduce((position, uci) => viewDrill(position.fen, uci), viewDrill(fen)),
  read: (record, uci) => readDrillMove(rules.view(record).fen, uci),
};

export function starsLeft({ stars }: Drill, actions: GameRecord['actions']): Square[] {
  return stars.filter((star) => !actions.some((uci) => uci.slice(2, 4) === star));
}

/** For each star that can be reached, the first move of a shortest way to it. The nearest comes first. */
function waysTo(stars: readonly Square[], start: PositionView): MoveView[] {
  const ways = new Map<Square, MoveView>();
  const queue: { position: PositionView; first?: MoveView }[] = [{ position: start }];
  for (const { position, first } of queue) {
    if (stars.every((star) => ways.has(star))) break;
    for (const move of position.moves.filter(({ to }) => !ways.has(to))) {
      ways.set(move.to, first ?? move);
      queue.push({ position: viewDrill(position.fen, move.uci), first: first ?? move });
    }
  }
  return [...ways].filter(([square]) => stars.includes(square)).map(([, move]) => move);
}

export function drillTask(drill: Drill, variant: Variant): Task<Fault> {
  return {
    start: { variant, fen: drill.fen, actions: [] },
    rules,
    // The move that put a star out of reach may not have been the last.
    wrongMoves: 'final',
    next: ({ record, position }) => {
      const stars = starsLeft(drill, record.actions);
      if (stars.length === 0) return 'solved';
      return {
        judge: (tried) => {
          const left = starsLeft(drill, tried.record.actions);
          // Every other piece can go back the way it came.
          const isStuck = tried.move.piece.role === 'pawn' && waysTo(left, tried.position).length < left.length;
          return isStuck ? { text: 'fault.stuck' } : undefined;
        },
        hint: () => waysTo(stars, position)[0],
      };
    },
  };
}
