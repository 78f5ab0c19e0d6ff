import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { viewPosition } from '../rules';
import { database } from '../storage/database';
import { isFromNewerVersion } from '../storage/saved';
import { Unopened, type Failure } from '../storage/Unopened';
import { draftWith } from './drafts';
import { isSavedStudy, newStudy, type SavedStudy } from './store';
import { recordAt, START } from './study';
import { viewMoves } from './views';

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
