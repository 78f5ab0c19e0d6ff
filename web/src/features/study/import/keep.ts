/** Keeps imported games. Each one's id comes from its content and title, so that a second import finds the first. */
import { addStudies, isSavedStudy, newStudy, type SavedStudy } from '../../../data/studies/store';
import type { Study } from '../../../data/studies/study';
import { continues, freeId } from '../../../data/studies/versions';
import { database, entriesIn } from '../../../platform/storage/database';
import { fingerprint } from '../../../platform/storage/fingerprint';
import type { Imported } from '../../../platform/wasm/records';

export interface Kept extends Imported {
  id: string;
  isNew: boolean;
}

function withTitle({ study, title }: Imported): Study {
  const needsTitle = title && !study.tags.some(([name]) => name === 'Event');
  return needsTitle ? { ...study, tags: [['Event', title], ...study.tags] } : study;
}

/** What is stored under these ids and those of their other versions. */
async function storedVersions(ids: string[]): Promise<Map<string, unknown>> {
  const { store } = (await database()).transaction('studies');
  const versions = await Promise.all(ids.map((id) => entriesIn(store, IDBKeyRange.bound(id, `${id}.`))));
  return new Map(versions.flat());
}

export async function keep(games: Imported[]): Promise<Kept[]> {
  const named = games.map((game) => ({ ...game, id: fingerprint(JSON.stringify(withTitle(game))) }));
  const stored = await storedVersions(named.map(({ id }) => id));
  const added: SavedStudy[] = [];
  const kept = named.map((game): Kept => {
    // The first import may have been worked on since. It stands for this one unless part of the game was removed.
    const versions = [...stored].flatMap(([id, value]) => (id.startsWith(game.id) && isSavedStudy(value) ? value : []));
    const same = versions.find(({ study }) => continues(study, game.study));
    const saved =
      same ??
      newStudy(
        withTitle(game),
        freeId(game.id, (id) => stored.has(id)),
      );
    stored.set(saved.id, saved);
    if (!same) added.push(saved);
    return { ...game, id: saved.id, study: withTitle(game), isNew: !same };
  });
  if (added.length > 0) await addStudies(added);
  return kept;
}
