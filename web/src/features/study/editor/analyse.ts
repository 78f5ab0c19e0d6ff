import { newStudy, studiesOf } from '../../../data/studies/store';
import { studyOf } from '../../../data/studies/study';
import type { Variant } from '../../../platform/rules/types';
import { requestPersistence } from '../../../platform/storage/database';

/**
 * Stores a position as a study, since setting it up was work, and returns the study's id. `sent` remembers those that
 * were stored before, so that sending one again makes no second study.
 */
export function keepPosition(variant: Variant, fen: string, sent: Map<string, string>): string {
  const [studies, known] = [studiesOf(), sent.get(`${variant} ${fen}`)];
  if (known && studies.items.peek().has(known)) return known;
  const saved = newStudy(studyOf({ variant, fen, actions: [] }));
  requestPersistence();
  studies.save(saved.id, saved);
  sent.set(`${variant} ${fen}`, saved.id);
  return saved.id;
}
