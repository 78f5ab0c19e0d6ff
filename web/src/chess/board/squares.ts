import type { Color, Square } from '../../platform/rules/types';

const files = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'] as const;
const ranks = [8, 7, 6, 5, 4, 3, 2, 1] as const;

/** The board's rows from the top, each from the left, as this side sees them. */
export function squaresSeenBy(side: Color): Square[][] {
  const rows = ranks.map((rank) => files.map((file): Square => `${file}${rank}`));
  return side === 'white' ? rows : rows.map((row) => row.reverse()).reverse();
}
