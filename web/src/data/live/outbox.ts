/** What has yet to reach the server about live games, kept through a reload. It holds codes, so no backup takes it. */
import * as v from 'valibot';
import type { Ruling } from '../../platform/api/generated';
import { colors } from '../../platform/rules';
import { remembered } from '../../platform/storage/local';

/** A round's game that its teacher has ended, with the codes of both seats. */
const RuledBoard = v.object({
  game: v.string(),
  white: v.string(),
  black: v.string(),
  ruling: v.custom<Ruling>((ruling) => typeof ruling === 'string'),
});

/** A player's actions that the server has not acknowledged. */
const UnsentActions = v.object({
  game: v.string(),
  seat: v.picklist(colors),
  /** The game as it was when they were made. */
  after: v.object({ step: v.number(), actions: v.array(v.string()) }),
  actions: v.array(v.string()),
  at: v.number(),
  /** In a daily game, whom to send them as in the background: the player on this device, and the seat's account or code. */
  by: v.optional(v.object({ player: v.string(), account: v.optional(v.string()), code: v.optional(v.string()) })),
});

export type RuledBoard = v.InferOutput<typeof RuledBoard>;
export type UnsentActions = v.InferOutput<typeof UnsentActions>;

export const [outbox, changeOutbox] = remembered('outbox', {
  rulings: v.fallback(v.array(RuledBoard), []),
  moves: v.fallback(v.array(UnsentActions), []),
});
