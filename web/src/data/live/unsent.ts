/** Keeps a player's moves on the device until the server has acknowledged them. */
import type { LiveGame } from '../../platform/api/generated';
import type { Color } from '../../platform/rules/types';
import { changeOutbox, outbox, type UnsentActions } from './outbox';

/** By then the server has ended the game, unless it has hardly been running. A daily game's are kept until settled. */
const KEPT_FOR = 7 * 86_400_000;

type Progress = Pick<LiveGame, 'step' | 'actions'>;

export function unsentActions(game: string, seat: Color): UnsentActions | undefined {
  return outbox.peek().moves.find((unsent) => unsent.game === game && unsent.seat === seat);
}

/** With no actions, it forgets those that were kept. */
export function keepUnsent(unsent: Omit<UnsentActions, 'at'>): void {
  const old = unsentActions(unsent.game, unsent.seat);
  if (!old && unsent.actions.length === 0) return;
  const others = outbox.peek().moves.filter((other) => other !== old && (other.by ?? Date.now() - other.at < KEPT_FOR));
  changeOutbox({ moves: unsent.actions.length > 0 ? [...others, { ...unsent, at: Date.now() }] : others });
}

/** The actions that lead from one state to the next, unless any were taken back or lost on the way. */
export function addedActions(before: Progress, after: Progress): string[] | undefined {
  const added = after.actions.slice(before.actions.length);
  const isKept = before.actions.every((action, at) => action === after.actions[at]);
  return isKept && after.step === before.step + added.length ? added : undefined;
}

/** Those of the actions made after `before` that the game has yet to get. Nothing if it has gone on without them. */
export function stillToSend(before: Progress, waiting: readonly string[], game: LiveGame): string[] | undefined {
  if ([...before.actions, ...waiting].every((action, at) => action === game.actions[at])) return [];
  const added = addedActions(before, game);
  // The rest still make sense only if nothing else has happened.
  const goesOn = game.status === 'playing' && added?.every((action, at) => action === waiting[at]);
  return goesOn ? waiting.slice(added?.length) : undefined;
}
