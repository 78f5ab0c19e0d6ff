/** Judges the moves of a task, and finds Black's replies. */
import { familyOf, viewGame, viewPosition } from '../../../platform/rules';
import type { GameRecord, MoveView, Variant } from '../../../platform/rules/types';
import { faultOf } from './fault';
import type { Standing, Task, Trial } from './model';
import { attempt, winningReply } from './threats';

export const COUNT_START = 'count-start';
const ANY = '*';

function recordOf({ fen, opening }: Task, variant: Variant, actions: readonly string[]): GameRecord {
  return {
    variant,
    fen: typeof fen === 'object' ? fen[familyOf(variant)] : fen,
    actions: [...(opening?.split(' ') ?? []), ...actions],
  };
}

function movesIn(actions: readonly string[]): string[] {
  return actions.filter((action) => action !== COUNT_START);
}

/** What is left of each solution that begins with these moves. */
function continuations({ lines = [ANY] }: Task, played: readonly string[]): string[][] {
  return lines
    .map((line) => line.split(' '))
    .filter((line) => played.every((move, ply) => line[ply] === move || line[ply] === ANY))
    .map((line) => line.slice(played.length));
}

function fits(task: Task, [wanted]: string[], trial: Trial): boolean {
  return wanted === ANY ? (task.goal?.(trial) ?? false) : wanted === trial.move.uci;
}

export function taskStanding(task: Task, variant: Variant, actions: readonly string[]): Standing {
  const record = recordOf(task, variant, actions);
  const [position, lastMove, played] = [viewPosition(record), viewGame(record).turns.at(-1)?.move, movesIn(actions)];
  const shown = { record, position, lastMove, stars: [] };
  if (!lastMove || position.turn === 'white') {
    return { ...shown, isSolved: continuations(task, played).some((rest) => rest.length === 0) };
  }
  const trial = { move: lastMove, record, after: position };
  const expected = continuations(task, played.slice(0, -1));
  const line = expected.find((rest) => fits(task, rest, trial));
  if (line) return { ...shown, reply: line[1], isSolved: line.length === 1 };
  const isLast = expected.every((rest) => rest.length === 1);
  return { ...shown, fault: faultOf(task, trial, isLast), isSolved: false };
}

/** A right move, and if there is one, a right move that also loses nothing. */
export function taskHint(task: Task, variant: Variant, actions: readonly string[]): MoveView | undefined {
  const record = recordOf(task, variant, actions);
  const expected = continuations(task, movesIn(actions));
  const right = viewPosition(record)
    .moves.map((move) => attempt(record, move))
    .filter((trial) => expected.some((rest) => fits(task, rest, trial)));
  return (right.find((trial) => !winningReply(trial)) ?? right[0])?.move;
}
