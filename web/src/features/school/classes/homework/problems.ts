/** The problems in a teacher's study. */
import { wordsIn } from '../../../../data/studies/comments';
import { lineEnd, pathTo, recordAt, START, type Study } from '../../../../data/studies/study';
import type { SetPosition } from '../../../../platform/api/generated';
import { viewPosition } from '../../../../platform/rules';

/** In plies. A line that goes on for longer is a game, and only its next move is asked for. */
const LONGEST_SOLUTION = 5;
const LONGEST_COMMENT = 250;
/** PGN's glyphs for `!` and `!!`. */
const GOOD_MARKS = [1, 3];

export interface Problem {
  /** The index of the move that leads to it. */
  at: number;
  /** Whether the study points it out: it is the start, it has a comment, or a `!` comes next. */
  isMarked: boolean;
}

/** Every position that has a move after it, in any variation. */
export function problemsIn(study: Study): Problem[] {
  const firstMoves = new Map([...study.moves].reverse().map((move) => [move.parent, move]));
  return [START, ...study.moves.keys()].flatMap((at) => {
    const next = firstMoves.get(at);
    const isGood = next?.marks?.some((glyph) => GOOD_MARKS.includes(glyph)) ?? false;
    return next ? [{ at, isMarked: at === START || isGood || wordsIn(study.moves[at]?.comment).trim() !== '' }] : [];
  });
}

/** The solution is the main line from there, and ends with the solver's move. */
export function positionAt(study: Study, at: number): SetPosition {
  const line = pathTo(study, lineEnd(study, at)).filter((index) => index > at);
  const length = line.length > LONGEST_SOLUTION ? 1 : line.length - ((line.length + 1) % 2);
  const comment = wordsIn((study.moves[at] ?? study).comment).trim();
  return {
    variant: study.variant,
    fen: viewPosition(recordAt(study, at)).fen,
    moves: line.slice(0, length).flatMap((index) => study.moves[index]?.uci ?? []),
    comment: Array.from(comment).slice(0, LONGEST_COMMENT).join(''),
  };
}
