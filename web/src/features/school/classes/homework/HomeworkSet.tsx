import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Class, Homework } from '../../../../platform/api/generated';
import { Icon } from '../../../../ui/Icon';
import { paths } from '../../../../ui/route';
import { Sheet } from '../../../../ui/Sheet';
import { dayText, taskIcons, taskName, useSyllabus } from '../../pupil/names';
import { useSender } from '../loading';
import { text } from '../text';
import { commonEra, DayField, isDay } from './DayField';

function Change({ path, one, close }: { path: string; one: Homework; close: () => void }): JSX.Element {
  const [due, setDue] = useState(one.due);
  const { send, alert } = useSender();
  const change = (method: string, body?: object): void => void send(method, path, body).then((done) => done && close());
  return (
    <Sheet title={<bdi>{taskName(useSyllabus(), one)}</bdi>} onClose={close}>
      <DayField value={due} onChange={setDue} />
      {alert}
      <div class="buttons">
        <button class="button" onClick={() => change('DELETE')}>
          {text('homework.remove')}
        </button>
        <button
          class="button primary"
          disabled={!isDay(due)}
          onClick={() => change('PUT', { due: commonEra(due), family: one.family, task: one.task })}
        >
          {text('save')}
        </button>
      </div>
    </Sheet>
  );
}

/** The homework that a class has been set, the latest first. */
export function HomeworkSet({ taught: { id, homework } }: { taught: Class }): JSX.Element {
  const [chosen, choose] = useState<Homework>();
  const syllabus = useSyllabus();
  return (
    <>
      <div class="buttons">
        <a class="button primary" href={paths.taught(id, 'set')}>
          <Icon name="plus" />
          {text('homework.set')}
        </a>
        <a class="button" href={paths.course()}>
          {text('course')}
        </a>
      </div>
      <ul class={homework.length > 0 ? 'card rows' : ''}>
        {[...homework].reverse().map((one) => (
          <li key={one.id}>
            <button class="row" onClick={() => choose(one)}>
              <Icon name={taskIcons[one.task.kind]} />
              <span class="grow">
                <bdi>{taskName(syllabus, one)}</bdi>
                <small>{dayText(one.due)}</small>
              </span>
              <Icon name="dots" />
            </button>
          </li>
        ))}
      </ul>
      {chosen && <Change path={`classes/${id}/homework/${chosen.id}`} one={chosen} close={() => choose(undefined)} />}
    </>
  );
}
