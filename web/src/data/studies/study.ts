/** A game or a position with its variations and comments. */
import type { GameRecord } from '../../platform/rules/types';
import type * as records from '../../platform/wasm/records';

export interface StudyMove extends records.StudyMove {
  /** It repeats a game's last move, so that the moves tried after the end are a variation. PGN has no other way. */
  opensTries?: true;
}

export interface Study extends records.Study {
  moves: StudyMove[];
  isImported?: true;
}

/** The parent of the first moves. */
export const START = -1;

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

/** The moves that follow each move, or `START`, the main line first. */
export function childrenOf({ moves }: Study): Map<number, number[]> {
  const children = new Map<number, number[]>();
  moves.forEach(({ parent }, index) => children.get(parent)?.push(index) ?? children.set(parent, [index]));
  return children;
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

/** Whether it is the record of a game, whose main line must end where the game did. */
export function isRecord({ isImported, result, tags, moves }: Study): boolean {
  return moves.length > 0 && (isImported ?? (result !== '*' || tags.some(([name]) => name === 'White')));
}

/** How many plies its main line has. */
export function mainLength(study: Study): number {
  return pathTo(study, lineEnd(study)).length;
}

/** The game up to and including the move at `index`. */
export function recordAt(study: Study, index: number): GameRecord {
  const turns = pathTo(study, index).flatMap((at) => study.moves[at] ?? []);
  const { variant, fen, automatic } = study;
  return { variant, fen, automatic, actions: turns.flatMap(({ count, uci }) => (count ? [count, uci] : [uci])) };
}
