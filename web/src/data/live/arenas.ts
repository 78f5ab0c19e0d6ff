/** The arenas that the player has opened or joined on this device. A guest's code is a secret, so no backup takes them. */
import * as v from 'valibot';
import { personal } from '../owner';

const KnownArena = v.object({
  id: v.string(),
  /** When it was opened or joined. */
  at: v.number(),
  isHost: v.optional(v.boolean()),
  /** The player's number in the standings. */
  player: v.optional(v.number()),
  code: v.optional(v.string()),
});

export type KnownArena = v.InferOutput<typeof KnownArena>;

const KEPT_FOR = 7 * 86_400_000;

const [stored, change] = personal('arenas', { known: v.fallback(v.array(KnownArena), []) });

/** The latest first. */
export function knownArenas(): KnownArena[] {
  return stored.value.known.filter(({ at }) => Date.now() - at < KEPT_FOR);
}

export function knownArena(id: string): KnownArena | undefined {
  return knownArenas().find((arena) => arena.id === id);
}

export function rememberArena(id: string, facts: Omit<KnownArena, 'id' | 'at'>): void {
  const others = knownArenas().filter((arena) => arena.id !== id);
  change({ known: [{ id, at: Date.now(), ...knownArena(id), ...facts }, ...others] });
}
