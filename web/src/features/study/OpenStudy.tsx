import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { draftWith } from '../../chess/drafts';
import { isFromNewerVersion } from '../../data/games/saved';
import { isSavedStudy, newStudy, type SavedStudy } from '../../data/studies/store';
import { recordAt, START } from '../../data/studies/study';
import { viewPosition } from '../../platform/rules';
import { database } from '../../platform/storage/database';
import { Unopened, type Failure } from '../../ui/Unopened';
import { viewMoves } from './moveViews';

async function open(id: string): Promise<SavedStudy | Failure> {
  const draft = draftWith(id).study;
  const stored = await database()
    .then((opened) => opened.get('studies', id))
    .catch(console.warn);
  const found = stored ?? (draft && newStudy(draft, id));
  if (found === undefined) return 'missing';
  if (!isSavedStudy(found)) return isFromNewerVersion(found) ? 'newer' : 'damaged';
  try {
    viewPosition(recordAt(found.study, START));
    viewMoves(found.study);
    return found;
  } catch (error) {
    console.error(error);
    return 'damaged';
  }
}

interface Props {
  id: string;
  children: (saved: SavedStudy) => JSX.Element;
}

/** Shows a stored study or a draft once it has been read and found whole, or else says why it cannot. */
export function OpenStudy({ id, children }: Props): JSX.Element | undefined {
  const [opened, setOpened] = useState<SavedStudy | Failure>();
  useEffect(() => void open(id).then(setOpened), [id]);
  return typeof opened === 'string' ? <Unopened why={opened} /> : opened && children(opened);
}
