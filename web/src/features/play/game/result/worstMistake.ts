import { costOf } from '../../../../chess/review/reviewing';
import type { MistakeView, ReviewView } from '../../../../platform/engine/protocol';
import type { Color } from '../../../../platform/rules/types';

/** The player's mistake that cost the most of their chances. `movers` has the side that made each move. */
export function worstMistake(review: ReviewView, movers: Color[], player: Color): MistakeView | undefined {
  const cost = ({ ply }: MistakeView): number => costOf(review, ply, player);
  return review.mistakes.filter(({ ply }) => movers[ply] === player).sort((a, b) => cost(b) - cost(a))[0];
}
