/** The last copy of each board's first page, for when there is no connection. */
import * as v from 'valibot';
import type { Page } from '../../../platform/api/generated';
import type { Failure } from '../../../platform/api/request';
import { remembered } from '../../../platform/storage/local';
import { failureText } from '../../../ui/failure';
import { text } from '../text';

export interface Copy {
  page: Page;
  savedAt: number;
  /** Whose rank it holds. */
  account?: string;
}

const Copy = v.custom<Copy>((copy) => v.is(v.object({ page: v.object({ entries: v.array(v.unknown()) }) }), copy));
const [kept, change] = remembered('leaderboard', { boards: v.fallback(v.record(v.string(), Copy), {}) });

export function keepCopy(board: string, page: Page, account: string | undefined): void {
  change({ boards: { ...kept.peek().boards, [board]: { page, savedAt: Date.now(), account } } });
}

export function lastCopy(board: string): Copy | undefined {
  return kept.value.boards[board];
}

export function ageText({ savedAt }: Copy, failure: Failure): string {
  const minutes = Math.max(1, Math.round((Date.now() - savedAt) / 60_000));
  const [unit, length] = minutes < 90 ? ['minute', 1] : minutes < 2160 ? ['hour', 60] : ['day', 1440];
  const cause = failure.cause === 'offline' ? text('leaderboard.offline') : failureText(failure);
  return `${cause} ${text('leaderboard.copy', { unit, age: Math.round(minutes / length) })}`;
}
