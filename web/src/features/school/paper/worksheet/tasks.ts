/** What a worksheet holds: puzzles, and positions of the teacher's studies. Each has a key, which stands in the address. */
import type { Puzzle } from '../../../../chess/puzzles/puzzles';
import { taskSentence } from '../../../../chess/puzzles/themes';
import { gameAddress } from '../../../../chess/share/link';
import { wordsIn } from '../../../../data/studies/comments';
import { lineEnd, pathTo, recordAt, START, type Study } from '../../../../data/studies/study';
import { familyOf, viewGame, viewPosition } from '../../../../platform/rules';
import type { Family, GameRecord, MoveView, PositionView, Variant } from '../../../../platform/rules/types';
import { fingerprint } from '../../../../platform/storage/fingerprint';
import { t } from '../../../../ui/i18n';
import { paths } from '../../../../ui/route';
import { text } from '../text';

/** Of a study's line, in plies. */
const LONGEST_ANSWER = 7;
/** More would not fit above the board. */
const LONGEST_QUESTION = 90;

export interface Task {
  key: string;
  family: Family;
  position: PositionView;
  question: () => string;
  answer: MoveView[];
  /** What its QR code opens. */
  path: string;
  puzzle?: Puzzle;
}

/** The position after so many plies of a record, whose other moves are the answer. */
function posed(record: GameRecord, plies: number): Pick<Task, 'family' | 'position' | 'answer'> {
  const answer = viewGame(record).turns.slice(plies);
  return {
    family: familyOf(record.variant),
    position: viewPosition(record, plies),
    answer: answer.map(({ move }) => move),
  };
}

export function puzzleTask(puzzle: Puzzle, variant: Variant): Task {
  // The first move is the opponent's mistake.
  const task = posed({ variant, fen: puzzle.fen, actions: puzzle.moves }, 1);
  const question = (): string => taskSentence(puzzle, task.position.turn);
  return { ...task, key: puzzle.id, puzzle, question, path: paths.puzzle('rated', puzzle.id) };
}

/** Throws if the study is damaged. The link holds the position alone, so that it does not give the answer away. */
export function positionTask(id: string, study: Study, at: number): Task {
  const plies = pathTo(study, at).length;
  const end =
    pathTo(study, lineEnd(study, at))
      .slice(0, plies + LONGEST_ANSWER)
      .at(-1) ?? START;
  const task = posed(recordAt(study, end), plies);
  const { fen, turn } = task.position;
  const letters = Array.from(wordsIn((study.moves[at] ?? study).comment).trim());
  const comment = letters.slice(0, LONGEST_QUESTION).join('') + (letters.length > LONGEST_QUESTION ? '…' : '');
  const question = (): string => `${text('toMove', { color: t(`color.${turn}`) })} ${comment}`.trim();
  const { variant, automatic } = study;
  const path = gameAddress({ variant, automatic, fen, tags: [], result: '*', moves: [] }, START, turn);
  // The study may be edited, and then another position has this place.
  return { ...task, key: `${id}~${at}~${fingerprint(fen)}`, question, path };
}
