import type { MistakeView, ReviewView } from '../../../../platform/engine/protocol';
import type { Color } from '../../../../platform/rules/types';

/** The player's mistake that cost the most of their chances. `movers` has the side that made each move. */
export function worstMistake(
  { mistakes, chances }: ReviewView,
  movers: Color[],
  player: Color,
): MistakeView | undefined {
  const cost = ({ ply }: MistakeView): number =>
    ((chances[ply] ?? 0) - (chances[ply + 1] ?? 0)) * (player === 'white' ? 1 : -1);
  return mistakes.filter(({ ply }) => movers[ply] === player).sort((a, b) => cost(b) - cost(a))[0];
}
