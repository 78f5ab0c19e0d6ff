/** Keeps imported games. Each one's id comes from its content and title, so that a second import finds the first. */
import { newStudy, studiesOf } from '../../../data/studies/store';
import type { Study } from '../../../data/studies/study';
import { requestPersistence } from '../../../platform/storage/database';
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

export async function keep(games: Imported[], studies = studiesOf()): Promise<Kept[]> {
  requestPersistence();
  const titled = games.map((game) => ({ ...game, study: withTitle(game) }));
  const saved = titled.map(({ study }) => newStudy({ ...study, isImported: true }, fingerprint(JSON.stringify(study))));
  const { ids, added } = await studies.receive(
    saved.map((one) => [one.id, one]),
    'copies',
  );
  return titled.map((game, index) => ({ ...game, id: ids[index] ?? '', isNew: added.delete(ids[index] ?? '') }));
}
