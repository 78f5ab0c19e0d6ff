/** Studies that have been opened but not changed. One is stored at its first change, or when the player keeps it. */
import type { Study } from '../data/studies/study';
import { randomId } from '../platform/random';
import type { Color } from '../platform/rules/types';
import { paths } from '../ui/route';

const drafts = new Map<string, Study>();

function keyOf(id: string): string {
  return `mekong.draft.${id}`;
}

/** The address at which the analysis board shows this study, after the move at `at` or else at its end. */
export function draftAddress(study: Study, at?: number, side?: Color): string {
  const id = randomId();
  drafts.set(id, study);
  try {
    sessionStorage.setItem(keyOf(id), JSON.stringify({ study }));
  } catch {
    // It opens all the same, though not after a reload.
  }
  return paths.analysis(id, at, side);
}

export function draftWith(id: string): Study | undefined {
  try {
    return drafts.get(id) ?? (JSON.parse(sessionStorage.getItem(keyOf(id)) ?? '{}') as { study?: Study }).study;
  } catch {
    return undefined;
  }
}
