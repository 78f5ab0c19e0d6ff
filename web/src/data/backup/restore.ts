/** What a backup takes of a player's things, and how it goes back. Sign-ins, the codes of seats and caches stay behind. */
import { requestPersistence } from '../../platform/storage/database';
import type { Entry } from '../../platform/storage/store';
import { isDeletion } from '../collection/kind';
import { gamesOf } from '../games/store';
import type { Owner } from '../owner';
import { preferenceNames, preferencesOf } from '../preferences';
import { marksIn, progressOf } from '../progress';
import { reviewsOf } from '../reviews/store';
import { studiesOf } from '../studies/store';
import { tournamentsOf } from '../tournaments/store';
import type { Contents } from './file';

const listed = { games: gamesOf, studies: studiesOf, tournaments: tournamentsOf, reviews: reviewsOf };
const listedNames = Object.keys(listed) as (keyof typeof listed)[];

/** All that a backup may hold. */
export const parts = [...listedNames, 'progress', ...preferenceNames];

/** How many things of each kind a restore has brought, and how many it left out because they were deleted here. */
export type Restored = Partial<
  Record<`${keyof typeof listed}.${'added' | 'updated'}` | 'progress' | 'preferences' | 'deleted', number>
>;

export async function contentsOf(owner: Owner): Promise<Contents> {
  await Promise.all([progressOf(owner).load(), preferencesOf(owner).load()]);
  const contents: Contents = { progress: Object.entries(marksIn(progressOf(owner).items.peek().get('progress'))) };
  for (const name of preferenceNames) {
    // Without the counts of changes, a restore fills in only what was never chosen on that device.
    const fields = Object.entries(preferencesOf(owner).items.peek().get(name) ?? {});
    if (fields.length > 0) contents[name] = fields.filter(([field]) => field !== 'changes');
  }
  // Without deletions, a restore removes nothing.
  for (const name of listedNames) {
    contents[name] = (await listed[name](owner).entries()).filter(([, value]) => !isDeletion(value));
  }
  return contents;
}

/** With `copies`, things that were deleted here come back. */
export async function restore(owner: Owner, contents: Contents, outdated?: 'copies'): Promise<Restored> {
  requestPersistence();
  const restored: Restored = {};
  for (const name of listedNames) {
    const { added, updated, deleted } = await listed[name](owner).receive(contents[name] ?? [], outdated);
    Object.assign(restored, { [`${name}.added`]: added.size, [`${name}.updated`]: updated });
    restored.deleted = (restored.deleted ?? 0) + deleted;
  }
  const asItem = (name: string, wrap: (fields: object) => object): Entry[] =>
    contents[name]?.length ? [[name, { ...wrap(Object.fromEntries(contents[name])), version: 1 }]] : [];
  const progress = await progressOf(owner).receive(asItem('progress', (marks) => ({ marks })));
  const preferences = await preferencesOf(owner).receive(preferenceNames.flatMap((name) => asItem(name, (all) => all)));
  return {
    ...restored,
    progress: progress.added.size + progress.updated,
    preferences: preferences.added.size + preferences.updated,
  };
}
