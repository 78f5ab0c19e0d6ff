/** The wait for an opponent, as it stands. It is apart from `seeking`, so that the first load carries no more than this. */
import { signal } from '@preact/signals';
import type { LiveGame, Seat, Terms } from '../../platform/api/generated';
import type { Failure } from '../../platform/api/request';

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

export const seek = signal<Seek | undefined>(undefined);
/** Why the wait has begun again or has ended, unless the player chose so. */
export const news = signal<'opponent-left' | 'missed' | Failure | undefined>(undefined);
