/** What a pupil's device has sent of an attempt, checked by the rules, for the teacher to look at. */
import * as v from 'valibot';
import { studyOfGame } from '../../../../chess/share/studyOfGame';
import { Play } from '../../../../data/classes/attempts';
import { SavedGame } from '../../../../data/games/saved';
import { studyOf, type Study } from '../../../../data/studies/study';
import type { ShownAttempt } from '../../../../platform/api/generated';
import { opposite, readMove, viewPosition } from '../../../../platform/rules';
import type { Color, MoveView, PositionView } from '../../../../platform/rules/types';

/** PGN's glyphs for `!` and `?`. */
const [GOOD, BAD] = [1, 2];

export interface Replay {
  study: Study;
  /** The move after which the pupil went wrong, or else the last, with its position. */
  at: number;
  position: PositionView;
  side: Color;
  wrong?: MoveView;
  right?: MoveView;
}

function replayOfPlay({ variant, fen, actions, ...moves }: Play, isSolved: boolean): Replay {
  const record = { variant, fen, actions: actions.split(' ').filter(Boolean) };
  const [study, position] = [studyOf(record), viewPosition(record)];
  const [wrong, right] = [moves.wrong, moves.right].map((uci) => {
    const reading = uci === undefined ? undefined : readMove(record, uci);
    return reading && 'move' in reading ? reading.move : undefined;
  });
  const at = study.moves.length - 1;
  if (wrong) study.moves.push({ parent: at, uci: wrong.uci, marks: [BAD] });
  if (right) study.moves.push({ parent: at, uci: right.uci, marks: [GOOD] });
  return {
    study,
    at,
    position,
    side: isSolved && !right && !wrong ? opposite(position.turn) : position.turn,
    wrong,
    right,
  };
}

export function replayOf({ play, game, solved }: ShownAttempt): Replay | undefined {
  try {
    if (v.is(Play, play)) return replayOfPlay(play, solved);
    if (!v.is(SavedGame, game)) return undefined;
    const study = studyOfGame(game);
    return { study, at: study.moves.length - 1, position: viewPosition(game.record), side: game.player };
  } catch {
    // Its moves are not legal.
    return undefined;
  }
}
