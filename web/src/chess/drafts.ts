/** Studies that have been opened but not changed. Only a change makes one worth keeping for good. */
import type { Study } from '../data/studies/study';
import { randomId } from '../platform/random';
import type { Color } from '../platform/rules/types';
import { paths } from '../ui/route';

interface Draft {
  study: Study;
}

const drafts = new Map<string, Draft>();

function keyOf(id: string): string {
  return `mekong.draft.${id}`;
}

/** The address at which the analysis board shows this study, after the move at `at` or else at its end. */
export function draftAddress(study: Study, at?: number, side?: Color): string {
  const [id, draft] = [randomId(), { study }];
  drafts.set(id, draft);
  try {
    sessionStorage.setItem(keyOf(id), JSON.stringify(draft));
  } catch {
    // It opens all the same, though not after a reload.
  }
  return paths.analysis(id, at, side);
}

export function draftWith(id: string): Partial<Draft> {
  try {
    return drafts.get(id) ?? (JSON.parse(sessionStorage.getItem(keyOf(id)) ?? '{}') as Partial<Draft>);
  } catch {
    return {};
  }
}
