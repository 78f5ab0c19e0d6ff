/** What the list says of a study. One with no name is told from the others by what it holds. */
import { moveText } from '../../../chess/notation/MoveText';
import { squareText } from '../../../chess/notation/squares';
import { pieceName } from '../../../chess/notation/words';
import { nameOf } from '../../../data/studies/name';
import { lineEnd, pathTo, recordAt, type Study } from '../../../data/studies/study';
import { familyOf, viewGame, viewPosition } from '../../../platform/rules';
import type { PositionView } from '../../../platform/rules/types';
import { wordsIn } from '../../../data/studies/comments';

const SHOWN_PLIES = 12;

export interface Summary {
  /** At the end of the main line. */
  pieces: PositionView['pieces'];
  contents?: string;
}

/** Its first comment, and its first moves or else its pieces. */
function contentsOf(study: Study, pieces: Summary['pieces']): string {
  const comment = [study, ...study.moves].map(({ comment }) => wordsIn(comment).trim()).find(Boolean);
  const last = pathTo(study, lineEnd(study)).slice(0, SHOWN_PLIES).at(-1);
  const body =
    last === undefined
      ? pieces.map((piece) => `${pieceName(piece, familyOf(study.variant))} ${squareText(piece.square)}`).join(', ')
      : viewGame(recordAt(study, last))
          .turns.map(({ move }) => moveText(move))
          .join(' ');
  return comment ? `${Array.from(comment).slice(0, 60).join('')} · ${body}` : body;
}

export function summaryOf(study: Study): Summary {
  try {
    const { pieces } = viewPosition(recordAt(study, lineEnd(study)));
    return { pieces, contents: nameOf(study) ? undefined : contentsOf(study, pieces) };
  } catch {
    // Opening it says that it is damaged.
    return { pieces: [] };
  }
}
