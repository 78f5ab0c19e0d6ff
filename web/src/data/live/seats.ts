/** The codes that this device holds for guests. They are secrets, so no backup takes them. */
import * as v from 'valibot';
import { randomKey } from '../../platform/random';
import { colors } from '../../platform/rules';
import type { Color } from '../../platform/rules/types';
import { signedInId } from '../account';
import { owner, personal } from '../owner';

const Held = v.object({
  /** The id of the game, or of the exhibition that the code is the host's of. */
  id: v.string(),
  /** A host has none. */
  seat: v.optional(v.picklist(colors)),
  code: v.string(),
  at: v.number(),
});

export type Held = v.InferOutput<typeof Held>;

/** As long as the server keeps guests' games. */
const KEPT_FOR = 30 * 86_400_000;

const [stored, change, seatsOf] = personal('seats', {
  held: v.fallback(v.array(Held), []),
  guest: v.fallback(v.string(), ''),
});

/** By this, quick pairing knows a guest again. An account needs none. */
export function guestSecret(): string | undefined {
  if (signedInId.peek()) return undefined;
  if (!stored.peek().guest) change({ guest: randomKey() });
  return stored.peek().guest;
}

export function heldSeats(whose = owner.value): Held[] {
  return seatsOf(whose)[0].value.held.filter((seat) => Date.now() - seat.at < KEPT_FOR);
}

export function codeFor(id: string | undefined): string | undefined {
  return heldSeats().find((seat) => seat.id === id)?.code;
}

export function forgetSeat(id: string): void {
  change({ held: heldSeats().filter((seat) => seat.id !== id) });
}

/** The latest code wins, since two pupils may use one device in turn. An account's seat has none to remember. */
export function rememberSeat(
  { id, seat, code }: { id: string; seat?: Color; code?: string },
  whose = owner.peek(),
): void {
  const others = heldSeats(whose).filter((held) => held.id !== id);
  if (code) seatsOf(whose)[1]({ held: [...others, { id, seat, code, at: Date.now() }] });
}
