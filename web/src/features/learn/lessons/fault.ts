/** Says why a move is wrong. */
import type { MoveView, Outcome } from '../../../platform/rules/types';
import type { Fault, Task, TextKey, Trial } from './model';
import { attempt, matingReply, winningReply } from './threats';

const draws: Partial<Record<Outcome['reason'], TextKey>> = {
  stalemate: 'fault.stalemate',
  'bare-king': 'fault.bareKing',
};

function defenceText({ move }: Trial, defence: MoveView): TextKey {
  if (!move.checks) return 'fault.slow';
  if (defence.to === move.to && defence.captured) return 'fault.checkerTaken';
  return defence.piece.role === 'king' ? 'fault.escapes' : 'fault.blocked';
}

/** How Black gets out of a mate that was due now, or on the next move. */
function missedMate(trial: Trial, isDue: boolean): Fault {
  if (isDue && !trial.move.checks) return { text: 'fault.noCheck' };
  const defences = trial.after.moves.filter((reply) => isDue || !matingReply(attempt(trial.record, reply)));
  const answer = defences.find(({ captured }) => captured) ?? defences[0];
  return { text: answer ? defenceText(trial, answer) : 'fault.other', answer };
}

/** `isLast` is whether the move should have finished the task. */
export function faultOf(task: Task, trial: Trial, isLast: boolean): Fault {
  const mate = matingReply(trial);
  const foreseen = task.mistakes?.[trial.move.uci];
  const draw = trial.after.outcome && draws[trial.after.outcome.reason];
  if (foreseen) return { text: foreseen, answer: mate ?? winningReply(trial) };
  if (draw) return { text: draw };
  if (mate) return { text: 'fault.mated', answer: mate };
  if (task.claim === 'mate') return missedMate(trial, isLast);
  const capture = winningReply(trial);
  if (capture) return { text: 'fault.taken', answer: capture };
  const isFollowUp = isLast && task.claim === 'gain' && task.then;
  return { text: isFollowUp ? 'fault.notTaken' : (task.miss ?? 'fault.other') };
}
