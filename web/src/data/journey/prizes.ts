/** The boards and piece sets that stars unlock. */
import type { BoardLook, PieceSet } from '../settings';

export const prizes = [
  { board: 'bamboo', stars: 3 },
  { pieces: 'spire', stars: 9 },
  { board: 'lotus', stars: 15 },
  { pieces: 'cowrie', stars: 24 },
  { board: 'river', stars: 33 },
  { board: 'sunset', stars: 42 },
  { pieces: 'jade', stars: 51 },
  { board: 'gold', stars: 63 },
] as const satisfies readonly (({ board: BoardLook } | { pieces: PieceSet }) & { stars: number })[];

export type Prize = (typeof prizes)[number];
