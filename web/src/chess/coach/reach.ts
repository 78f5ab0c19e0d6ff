import type { PositionView, Variant } from '../../platform/rules/types';

/** Two queens and a bishop, a knight or a third queen, against a bare king. */
function isCompactChase(pieces: PositionView['pieces']): boolean {
  const men = pieces.filter(({ role }) => role !== 'king');
  return (
    men.length === 3 &&
    men.every(({ color, role }) => color === men[0]?.color && role !== 'rook' && role !== 'pawn') &&
    men.filter(({ role }) => role === 'queen').length >= 2
  );
}

/** Whether to ask the tables that the device can make. They have the last word on what they cover. */
export function isInTables(variant: Variant, { pieces, outcome }: PositionView): boolean {
  return (pieces.length <= 4 || isCompactChase(pieces)) && variant !== 'makpong' && variant !== 'kar-ouk' && !outcome;
}

export function isForCoach(variant: Variant, position: PositionView): boolean {
  return isInTables(variant, position) || (!position.outcome && position.moves.some(({ startsCount }) => startsCount));
}
