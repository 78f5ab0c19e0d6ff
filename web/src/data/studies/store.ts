/** A player's analyses and imported games. Screens read only those that they need, since there may be thousands. */
import * as v from 'valibot';
import { randomId } from '../../platform/random';
import { variants } from '../../platform/rules';
import { databaseStore } from '../../platform/storage/database';
import { collectionOf } from '../collection/collection';
import { continues } from './continues';
import { START, type Study } from './study';

const FORMAT = 1;

/** Its moves are checked when it is opened. */
const StudyShape = v.object({
  variant: v.picklist(variants),
  tags: v.array(v.array(v.string())),
  moves: v.pipe(
    v.array(v.object({ parent: v.number(), uci: v.string() })),
    v.checkItems(({ parent }, index) => parent >= START && parent < index),
  ),
});

const SavedStudy = v.object({
  version: v.literal(FORMAT),
  id: v.string(),
  updatedAt: v.pipe(v.number(), v.safeInteger()),
  study: v.custom<Study>((study) => v.is(StudyShape, study)),
});

export type SavedStudy = v.InferOutput<typeof SavedStudy>;

export const studiesOf = collectionOf<SavedStudy>({
  name: 'studies',
  version: FORMAT,
  schema: SavedStudy,
  store: databaseStore('studies'),
  join: (ours, theirs) => [ours, theirs].find(({ study }) => [ours, theirs].every((it) => continues(study, it.study))),
  copy: (saved, id) => ({ ...saved, id }),
});

export function newStudy(study: Study, id = randomId()): SavedStudy {
  return { version: FORMAT, id, updatedAt: Date.now(), study };
}
