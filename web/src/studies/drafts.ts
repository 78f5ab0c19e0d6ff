import { randomId } from '../random';
import { paths } from '../route';
import type { Study } from './study';

/** Studies that have been opened but not changed. Only a change makes one worth keeping. */
export const drafts = new Map<string, Study>();

/** The address at which the analysis board shows this study. */
export function draftAddress(study: Study): string {
  const id = randomId();
  drafts.set(id, study);
  return paths.analysis(id);
}
