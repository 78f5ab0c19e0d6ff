import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { draftWith } from '../../chess/drafts';
import { newStudy, studiesOf, type SavedStudy } from '../../data/studies/store';
import { recordAt, START } from '../../data/studies/study';
import { viewPosition } from '../../platform/rules';
import { Unopened, type Failure } from '../../ui/Unopened';
import { viewMoves } from '../../chess/study/moveViews';

async function open(id: string): Promise<SavedStudy | Failure> {
  const [studies, draft] = [studiesOf(), draftWith(id)];
  await studies.read([id]);
  const found = studies.has(id) ? studies.items.peek().get(id) : draft && newStudy(draft, id);
  if (!found) return studies.unreadable.peek().get(id) ?? 'missing';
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
