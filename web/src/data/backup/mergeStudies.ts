import type { Entry } from '../../platform/storage/database';
import { isSavedStudy, type SavedStudy } from '../studies/store';
import { continues, rootId } from '../studies/versions';
import { groups, type Shelf } from './shelf';

/** Keeps every version of a study, except one that another only continues. */
export function mergeStudies(shelf: Shelf, incoming: Entry[]): void {
  const isReadable = (entry: Entry): entry is [string, SavedStudy] =>
    isSavedStudy(entry[1]) && entry[1].id === entry[0];
  const stored = [...shelf.values].filter(isReadable).map(([, saved]) => saved);
  const versionIds = groups(stored, ({ id }) => rootId(id));

  for (const entry of incoming) {
    if (!isReadable(entry)) {
      shelf.addUnreadable(entry);
      continue;
    }
    const [id, theirs] = entry;
    const versions = (versionIds.get(rootId(id)) ?? []).map((other) => shelf.values.get(other)).filter(isSavedStudy);
    if (versions.some(({ study }) => continues(study, theirs.study))) continue;
    const earlier = versions.find(({ study }) => continues(theirs.study, study));
    if (earlier) shelf.update(earlier.id, { ...theirs, id: earlier.id });
    else shelf.add(id, (free) => ({ ...theirs, id: free }));
  }
}
