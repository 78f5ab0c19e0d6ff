import type { PositionView, Variant } from '../../platform/rules/types';

/** Whether to ask the tables that the device can make. They have the last word on what they cover. */
export function isInTables(variant: Variant, { pieces, outcome }: PositionView): boolean {
  return pieces.length <= 4 && variant !== 'makpong' && !outcome;
}

export function isForCoach(variant: Variant, position: PositionView): boolean {
  return isInTables(variant, position) || (!position.outcome && position.moves.some(({ startsCount }) => startsCount));
}
