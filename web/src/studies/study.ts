/** A game or a position with its variations and comments. */
import type { GameRecord, Variant } from '../rules/types';

/** The parent of the first moves. */
export const START = -1;

export interface StudyMove {
  /** The index of the move before it, which is always lower than its own, or `START`. */
  parent: number;
  uci: string;
  /** The count start or stop that came before the move. */
  count?: 'count-start' | 'count-stop';
  comment?: string;
  /** PGN's numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on. */
  marks?: number[];
}

export interface Study {
  variant: Variant;
  fen?: string;
  automatic?: boolean;
  tags: [name: string, value: string][];
  result: '1-0' | '0-1' | '1/2-1/2' | '*';
  /** The comment before the first move. */
  comment?: string;
  /** Of the moves with one parent, the first is the main line. */
  moves: StudyMove[];
}

/** A study of one line. What follows the last move, such as a resignation, is left out. */
export function studyOf({ variant, fen, automatic, actions }: GameRecord): Study {
  const moves: StudyMove[] = [];
  actions.forEach((uci, index) => {
    const before = actions[index - 1];
    const count = before === 'count-start' || before === 'count-stop' ? before : undefined;
    if (/^[a-h]\d/.test(uci)) moves.push({ parent: moves.length - 1, uci, ...(count && { count }) });
  });
  return { variant, fen, automatic, tags: [], result: '*', moves };
}

/** The moves from the start up to and including the one at `index`. */
export function pathTo({ moves }: Study, index: number): number[] {
  const path = [];
  for (let at = index; at !== START; at = moves[at]?.parent ?? START) path.push(at);
  return path.reverse();
}

/** The last move of the main line that goes on from `index`. */
export function lineEnd({ moves }: Study, index = START): number {
  return moves.reduce((last, { parent }, at) => (parent === last ? at : last), index);
}

/** The game up to and including the move at `index`. */
export function recordAt(study: Study, index: number): GameRecord {
  const turns = pathTo(study, index).flatMap((at) => study.moves[at] ?? []);
  const { variant, fen, automatic } = study;
  return { variant, fen, automatic, actions: turns.flatMap(({ count, uci }) => (count ? [count, uci] : [uci])) };
}
