import type { MistakeView } from '../../../platform/engine/protocol';
import type { Color } from '../../../platform/rules/types';

/** How a review leads through a game's mistakes, seen from one of its plies. */
export interface Tour {
  /** The learner's mistakes, or both sides' if there is no learner. */
  own: MistakeView[];
  /** The mistake that the move at this ply is, whoever made it. */
  mistake?: MistakeView;
  /** The learner's next one. */
  next?: MistakeView;
  /** Where the button leads: to the next one, or round to the first. */
  target?: MistakeView;
  /** The one that Try again sets. */
  retried?: MistakeView;
}

/** `movers` has the side that made each move. */
export function tourAt(ply: number, mistakes: MistakeView[], movers: Color[], learner?: Color): Tour {
  const own = mistakes.filter((one) => !learner || movers[one.ply] === learner);
  const [mistake, next] = [mistakes.find((one) => one.ply === ply - 1), own.find((one) => one.ply >= ply)];
  const target = next ?? own[0];
  return { own, mistake, next, target, retried: mistake ?? target };
}
