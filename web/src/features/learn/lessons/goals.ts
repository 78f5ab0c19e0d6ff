/** What a problem may ask for. Each goal is judged by the rules, so any move that meets it is right. */
import type { CountView, Outcome, Role, Square } from '../../../platform/rules/types';
import type { Goal } from './model';
import { matingReply, winningReply } from './threats';

export { isMate as mates } from './threats';

export const checks: Goal = ({ move }) => move.checks;
export const leaps: Goal = ({ move }) => move.leaps;
export const promotes: Goal = ({ move }) => move.promotes;
export const avoidsMate: Goal = (tried) => !matingReply(tried);
export const losesNothing: Goal = (tried) => !winningReply(tried);

export function moves(role: Role): Goal {
  return ({ move }) => move.piece.role === role;
}

export function takes(role: Role): Goal {
  return ({ move }) => move.captured?.role === role;
}

export function reaches(...squares: Square[]): Goal {
  return ({ move }) => squares.includes(move.to);
}

/** For a move that the board shows with an arrow. */
export function follows(arrows: readonly string[]): Goal {
  return ({ move }) => arrows.includes(move.uci);
}

export function ends(reason: Outcome['reason']): Goal {
  return ({ position }) => position.outcome?.reason === reason;
}

export function counts(kind: CountView['kind']): Goal {
  return ({ position }) => position.count?.kind === kind;
}

export function not(goal: Goal): Goal {
  return (tried) => !goal(tried);
}

export function all(...goals: Goal[]): Goal {
  return (tried) => goals.every((goal) => goal(tried));
}
