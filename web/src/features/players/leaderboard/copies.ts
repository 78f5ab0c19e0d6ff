/** The last copy of each board's first page, for when there is no connection. */
import type { Page } from '../../../platform/api/types';
import { remembered } from '../../../platform/storage/remembered';
import { t } from '../../../ui/i18n';
import { text } from '../text';

export interface Copy {
  page: Page;
  savedAt: number;
  /** Whose rank it holds. */
  account?: string;
}

const [kept, change] = remembered<{ boards: Partial<Record<string, Copy>> | null }>('leaderboard', { boards: {} }, {});

export function keepCopy(board: string, page: Page, account: string | undefined): void {
  change({ boards: { ...kept.peek().boards, [board]: { page, savedAt: Date.now(), account } } });
}

export function lastCopy(board: string): Copy | undefined {
  const copy = kept.value.boards?.[board] as Partial<Copy> | undefined;
  return Array.isArray(copy?.page?.entries) ? (copy as Copy) : undefined;
}

export function ageText({ savedAt }: Copy): string {
  const minutes = Math.max(1, Math.round((Date.now() - savedAt) / 60_000));
  const [unit, length] = minutes < 90 ? ['minute', 1] : minutes < 2160 ? ['hour', 60] : ['day', 1440];
  return text('leaderboard.copy', { unit, age: Math.round(minutes / length) });
}
