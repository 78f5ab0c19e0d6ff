/** The puzzles, which `mekong-lab puzzles` mines. Each is sound in both games' default rule sets. */
import lines from './puzzles.txt?raw';

export const themes = [
  'mate-1',
  'mate-2',
  'mate-3',
  'mate-4',
  'hanging',
  'material',
  'fork',
  'pin',
  'skewer',
  'discovery',
  'sacrifice',
  'promotion',
] as const;

export type Theme = (typeof themes)[number];

export interface Puzzle {
  /** It follows from the position, so that progress outlives a change of the list. */
  id: string;
  fen: string;
  /** The opponent's mistake, and then the solution with the replies between its moves. */
  moves: string[];
  difficulty: number;
  /** The goal comes first. */
  themes: Theme[];
}

/** FNV-1a. */
export function hash(text: string): number {
  return Array.from(text).reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16_777_619), 0x811c9dc5) >>> 0;
}

export const puzzles = lines
  .trim()
  .split(/\r?\n/)
  .map((line): Puzzle => {
    const [fen = '', moves = '', difficulty, named = ''] = line.split(';');
    const id = hash(fen).toString(36);
    return { id, fen, moves: moves.split(' '), difficulty: Number(difficulty), themes: named.split(' ') as Theme[] };
  });
