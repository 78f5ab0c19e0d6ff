import type { JSX } from 'preact';
import { TaskFeedback, TaskPage } from '../../../chess/task/TaskPage';
import { solvedFor } from '../../../data/classes/attempts';
import type { Homework, SetPosition } from '../../../platform/api/generated';
import { viewPosition } from '../../../platform/rules';
import { BackLink } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { useKept } from '../../../ui/useKept';
import { taskName, useSyllabus } from './names';
import { PositionsController } from './positions';
import { text } from './text';

export function PositionsScreen({ one, positions }: { one: Homework; positions: SetPosition[] }): JSX.Element {
  const controller = useKept(
    `positions ${one.id}`,
    () => new PositionsController(positions, `position.${one.id}`, (subject) => solvedFor(one).has(subject)),
  );
  const { loop, position, place } = controller;
  const { result, fault, played } = loop.state;
  const solver = viewPosition(loop.task.start).turn;
  const task = text(played > 0 ? 'position.goOn' : 'position.find', { color: t(`color.${solver}`) });
  return (
    <TaskPage
      loop={loop}
      title={taskName(useSyllabus(), one)}
      subtitle={`${place.value + 1}/${positions.length}`}
      back={paths.start}
      orientation={solver}
      actions={
        controller.hasNext ? (
          <button class={result ? 'button primary' : 'button'} onClick={() => controller.next()}>
            {text(result ? 'position.next' : 'position.skip')}
          </button>
        ) : (
          <BackLink to={paths.start}>{text(result ? 'done' : 'position.later')}</BackLink>
        )
      }
    >
      <TaskFeedback loop={loop} words={result ? text('position.solved') : fault ? text('position.wrong') : task}>
        {position.comment && <p dir="auto">{position.comment}</p>}
      </TaskFeedback>
    </TaskPage>
  );
}
