/** The puzzles, which `mekong-lab puzzles` mines. Each is sound in both games' default rule sets. */
import type { Color } from '../../platform/rules/types';
import lines from './puzzles.txt?raw';
import type { Theme } from './themes';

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

/** A beginner's puzzle is one move long, and less difficult than this. */
const EASY = 800;

export function isEasy({ moves, difficulty }: Puzzle): boolean {
  return moves.length === 2 && difficulty < EASY;
}

/** The side that finds the solution. The other one moves first. */
export function solverOf({ fen }: Puzzle): Color {
  return fen.split(' ')[1] === 'w' ? 'black' : 'white';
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
