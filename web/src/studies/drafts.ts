/** Studies that have been opened but not changed. Only a change makes one worth keeping for good. */
import { randomId } from '../random';
import { paths } from '../route';
import type { Color } from '../rules/types';
import type { Study } from './study';

/** Where the latest is kept, so that it survives a reload. */
const KEY = 'mekong.draft';

const drafts = new Map<string, Study>();

/** The address at which the analysis board shows this study, after the move at `at` or else at its end. */
export function draftAddress(study: Study, at?: number, side?: Color): string {
  const id = randomId();
  drafts.set(id, study);
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ [id]: study }));
  } catch {
    // It still opens until the page is closed.
  }
  return paths.analysis(id, at, side);
}

export function draftWith(id: string): Study | undefined {
  try {
    return (
      drafts.get(id) ??
      new Map(Object.entries(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Record<string, Study>)).get(id)
    );
  } catch {
    return undefined;
  }
}
