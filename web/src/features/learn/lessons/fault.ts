/** Says why a move is wrong. */
import { attempt, type Attempt } from '../../../chess/task/task';
import type { MoveView, Outcome } from '../../../platform/rules/types';
import type { Fault, Problem, TextKey } from './model';
import { matingReply, winningReply } from './threats';

const draws: Partial<Record<Outcome['reason'], TextKey>> = {
  stalemate: 'fault.stalemate',
  'bare-king': 'fault.bareKing',
};

function defenceText({ move }: Attempt, defence: MoveView): TextKey {
  if (!move.checks) return 'fault.slow';
  if (defence.to === move.to && defence.captured) return 'fault.checkerTaken';
  return defence.piece.role === 'king' ? 'fault.escapes' : 'fault.blocked';
}

/** How Black gets out of a mate that was due now, or on the next move. */
function missedMate(tried: Attempt, isDue: boolean): Fault {
  if (isDue && !tried.move.checks) return { text: 'fault.noCheck' };
  const defences = tried.position.moves.filter((reply) => isDue || !matingReply(attempt(tried.record, reply)));
  const answer = defences.find(({ captured }) => captured) ?? defences[0];
  return { text: answer ? defenceText(tried, answer) : 'fault.other', answer };
}

/** `isLast` is whether the move should have solved the problem. */
export function faultOf(problem: Problem, tried: Attempt, isLast: boolean): Fault {
  const mate = matingReply(tried);
  const foreseen = problem.mistakes?.[tried.move.uci];
  const draw = tried.position.outcome && draws[tried.position.outcome.reason];
  if (foreseen) return { text: foreseen, answer: mate ?? winningReply(tried) };
  if (draw) return { text: draw };
  if (mate) return { text: 'fault.mated', answer: mate };
  if (problem.claim === 'mate') return missedMate(tried, isLast);
  const capture = winningReply(tried);
  if (capture) return { text: 'fault.taken', answer: capture };
  const isFollowUp = isLast && problem.claim === 'gain' && problem.then;
  return { text: isFollowUp ? 'fault.notTaken' : (problem.miss ?? 'fault.other') };
}
