import { mainVariants } from '../../../platform/rules';
import type { Family, GameRecord } from '../../../platform/rules/types';
import type { Diagram } from './model';

export function recordOf({ variant, fen, line = [] }: Diagram, family: Family): GameRecord {
  return { variant: variant ?? mainVariants[family][0], fen, actions: line };
}
