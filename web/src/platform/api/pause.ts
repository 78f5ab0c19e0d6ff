import type { Failure } from './request';

const RETRY_WITHIN = 1500;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Before a request that waits for an opponent is sent again. By lot, so that a dead process's players come one by one. */
export function pauseAfter({ status, retryAfter }: Failure): Promise<void> {
  return pause(status === 429 && retryAfter ? retryAfter * 1000 : RETRY_WITHIN * (0.2 + 0.8 * Math.random()));
}
