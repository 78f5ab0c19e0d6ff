import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MiniBoard } from '../../../../chess/board/MiniBoard';
import { moveText } from '../../../../chess/notation/MoveText';
import { nameOf } from '../../../../data/studies/name';
import { studiesOf, type SavedStudy } from '../../../../data/studies/store';
import { lineEnd, pathTo, START } from '../../../../data/studies/study';
import { Alert } from '../../../../ui/Alert';
import { dateText, timeText } from '../../../../ui/i18n/date';
import { IconButton } from '../../../../ui/Icon';
import { paths } from '../../../../ui/route';
import { Sheet } from '../../../../ui/Sheet';
import { Select } from '../../fields';
import { text } from '../text';
import { MOST_TASKS, type WorksheetController } from './controller';
import { positionTask, type Task } from './tasks';

function titleOf({ study, updatedAt }: SavedStudy): string {
  return nameOf(study) ?? `${dateText(updatedAt)} ${timeText(updatedAt)}`;
}

function taskAt({ id, study }: SavedStudy, at: number): Task | undefined {
  try {
    return positionTask(id, study, at);
  } catch {
    return undefined;
  }
}

function Picker({ saved, controller }: { saved: SavedStudy; controller: WorksheetController }): JSX.Element {
  const [ply, setPly] = useState(0);
  const line = [START, ...pathTo(saved.study, lineEnd(saved.study))];
  const task = taskAt(saved, line[ply] ?? START);
  if (!task) return <Alert>{text('study.damaged')}</Alert>;
  const [isAdded, isFull] = [controller.has(task.key), controller.tasks.value.length >= MOST_TASKS];
  return (
    <div class="stack position-picker">
      <MiniBoard family={task.family} pieces={task.position.pieces} orientation="white" />
      <div class="steps">
        <IconButton
          icon="previous"
          label={text('study.earlier')}
          disabled={ply === 0}
          onClick={() => setPly(ply - 1)}
        />
        <p class="grow" role="status">
          {task.question()}
          <small>
            {text('answers')}: {task.answer.map(moveText).join(' ') || '–'}
          </small>
        </p>
        <IconButton
          icon="next"
          label={text('study.later')}
          disabled={ply === line.length - 1}
          onClick={() => setPly(ply + 1)}
        />
      </div>
      <button class="button primary" disabled={isAdded || isFull} onClick={() => controller.add([task])}>
        {isAdded ? text('added') : isFull ? text('worksheet.full', { most: MOST_TASKS }) : text('add.this')}
      </button>
    </div>
  );
}

/** Steps through one of the teacher's studies. It stays open, so that several positions can be taken. */
export function PositionSheet({
  controller,
  onClose,
}: {
  controller: WorksheetController;
  onClose: () => void;
}): JSX.Element {
  const all = [...studiesOf().items.value.values()].sort((a, b) => b.updatedAt - a.updatedAt);
  const [id, setId] = useState<string>();
  const saved = all.find((study) => study.id === id) ?? all[0];
  return (
    <Sheet title={text('add.position')} onClose={onClose}>
      {saved ? (
        <>
          <Select
            isBare
            label={text('study')}
            value={saved.id}
            options={all.map((it) => [it.id, titleOf(it)])}
            onChange={setId}
          />
          <Picker key={saved.id} saved={saved} controller={controller} />
        </>
      ) : (
        <>
          <p>{text('study.none')}</p>
          <a class="button primary" href={paths.newAnalysis}>
            {text('study.open')}
          </a>
        </>
      )}
    </Sheet>
  );
}
