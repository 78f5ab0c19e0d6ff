import type { Color, Square } from '../../platform/rules/types';

const files = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'] as const;
const ranks = [8, 7, 6, 5, 4, 3, 2, 1] as const;

const byWhite = ranks.map((rank) => files.map((file): Square => `${file}${rank}`));
const byBlack = byWhite.map((row) => [...row].reverse()).reverse();

/** The lines between the squares, as an SVG path on a board of 8 by 8. */
export const BOARD_LINES = [1, 2, 3, 4, 5, 6, 7].map((at) => `M${at} 0v8M0 ${at}h8`).join('');

/** The board's rows from the top, each from the left, as this side sees them. */
export function squaresSeenBy(side: Color): readonly (readonly Square[])[] {
  return side === 'white' ? byWhite : byBlack;
}
