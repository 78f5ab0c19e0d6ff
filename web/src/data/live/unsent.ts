/** Keeps a player's moves on the device until the server has acknowledged them. */
import type { Color } from '../../platform/rules/types';
import { changeOutbox, outbox, type UnsentActions } from './outbox';

/** By then the server has ended the game, unless it has hardly been running. */
const KEPT_FOR = 7 * 86_400_000;

export function unsentActions(game: string, seat: Color): UnsentActions | undefined {
  return outbox.peek().moves.find((unsent) => unsent.game === game && unsent.seat === seat);
}

/** With no actions, it forgets those that were kept. */
export function keepUnsent(unsent: Omit<UnsentActions, 'at'>): void {
  const old = unsentActions(unsent.game, unsent.seat);
  if (!old && unsent.actions.length === 0) return;
  const others = outbox.peek().moves.filter((other) => other !== old && Date.now() - other.at < KEPT_FOR);
  changeOutbox({ moves: unsent.actions.length > 0 ? [...others, { ...unsent, at: Date.now() }] : others });
}
