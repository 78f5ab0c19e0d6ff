/** Judges the moves of a lesson's problem, and finds Black's replies. */
import { attempt, type Attempt, type Question, type Snapshot, type Task } from '../../../chess/task/task';
import { familyOf } from '../../../platform/rules';
import type { Variant } from '../../../platform/rules/types';
import { faultOf } from './fault';
import type { Fault, Problem } from './model';
import { winningReply } from './threats';

export const COUNT_START = 'count-start';
const ANY = '*';
/** Long enough to see one's own move land before Black answers. */
const REPLY_PAUSE = 700;

/** What is left of each solution that begins with these moves. */
function continuations({ lines = [ANY] }: Problem, played: readonly string[]): string[][] {
  return lines
    .map((line) => line.split(' '))
    .filter((line) => played.every((move, ply) => line[ply] === move || line[ply] === ANY))
    .map((line) => line.slice(played.length));
}

/** The first of the lines that begins with this move. */
function lineWith({ goal }: Problem, lines: string[][], tried: Attempt): string[] | undefined {
  return lines.find(([wanted]) => (wanted === ANY ? goal?.(tried) : wanted === tried.move.uci));
}

function question(problem: Problem, lines: string[][], { record, position }: Snapshot): Question<Fault> {
  const isLast = lines.every((line) => line.length === 1);
  return {
    judge: (tried) => (lineWith(problem, lines, tried) ? undefined : faultOf(problem, tried, isLast)),
    // A right move, and if there is one, a right move that also loses nothing.
    hint: () => {
      const right = position.moves.map((move) => attempt(record, move)).filter((one) => lineWith(problem, lines, one));
      return (right.find((one) => !winningReply(one)) ?? right[0])?.move;
    },
  };
}

export function problemTask(problem: Problem, variant: Variant): Task<Fault> {
  const fen = typeof problem.fen === 'object' ? problem.fen[familyOf(variant)] : problem.fen;
  const opening = problem.opening?.split(' ') ?? [];
  return {
    start: { variant, fen, actions: opening },
    replyPause: REPLY_PAUSE,
    wrongMoves: 'kept',
    next: (snapshot) => {
      const { record, position, move } = snapshot;
      const played = record.actions.slice(opening.length).filter((action) => action !== COUNT_START);
      if (move && position.turn === 'black') {
        const reply = lineWith(problem, continuations(problem, played.slice(0, -1)), { ...snapshot, move })?.[1];
        return reply ? { reply } : 'solved';
      }
      const lines = continuations(problem, played);
      return lines.some((line) => line.length === 0) ? 'solved' : question(problem, lines, snapshot);
    },
  };
}
