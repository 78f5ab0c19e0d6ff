/** The wait for an opponent, as it stands. It is apart from `seeking`, so that the first load carries no more than this. */
import { signal } from '@preact/signals';
import type { LiveGame, Seat, Terms } from '../../platform/api/generated';
import type { Failure } from '../../platform/api/request';
import { tabText } from '../../platform/storage/local';

export interface Seek {
  key: string;
  terms: Terms;
  /** Why the server cannot be asked just now. */
  failure?: Failure;
  /** After repeated no-shows: when pairing begins, by `performance.now`. */
  heldUntil?: number;
  /** Once someone has come, until the player goes to the game. */
  call?: { seat: Seat; game?: LiveGame };
}

/** A page that comes back later than this was not reloaded, but left. */
const RESUMED_WITHIN = 60_000;
const kept = tabText('seek');

function keptSeek(): Seek | undefined {
  const { seek, at = 0 } = JSON.parse(kept.get() ?? '{}') as { seek?: Seek; at?: number };
  return Date.now() - at < RESUMED_WITHIN ? seek : undefined;
}

export const seek = signal(keptSeek());
addEventListener('pagehide', () => {
  const current = seek.peek();
  kept.set(JSON.stringify({ seek: current && { key: current.key, terms: current.terms }, at: Date.now() }));
});

/** Why the wait has begun again or has ended, unless the player chose so. */
export const news = signal<'opponent-left' | 'missed' | Failure | undefined>(undefined);
