import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { creatures, opponentName } from '../../../../chess/opponents/creatures';
import { FamilyChoice } from '../../../../chess/options/FamilyChoice';
import { lessonsIn } from '../../../../chess/task/syllabus';
import { choices } from '../../../../data/choices';
import type { Class, HomeworkTask } from '../../../../platform/api/generated';
import { randomId } from '../../../../platform/random';
import { Heading } from '../../../../ui/Heading';
import { paths, replaceScreen } from '../../../../ui/route';
import { useKeptState } from '../../../../ui/useKept';
import { Select } from '../../fields';
import { useSyllabus } from '../../pupil/names';
import { useSender } from '../loading';
import { text } from '../text';
import { commonEra, DayField, isDay, nextWeek } from './DayField';
import { LessonsChoice } from './LessonsChoice';
import { PositionsChoice } from './PositionsChoice';

const kinds = ['lessons', 'puzzles', 'opponent', 'chase', 'positions'] as const;
const numbers = (...all: number[]): (readonly [number, string])[] => all.map((number) => [number, String(number)]);

interface Props {
  task: HomeworkTask;
  onChange: (task: HomeworkTask) => void;
}

function TaskFields({ task, onChange }: Props): JSX.Element {
  const syllabus = useSyllabus();
  const optionsOf = (entries: { id: string; title: string }[]): (readonly [string, string])[] =>
    entries.map(({ id, title }) => [id, title]);
  switch (task.kind) {
    case 'lessons':
      return <LessonsChoice chosen={task.lessons} onChange={(lessons) => onChange({ ...task, lessons })} />;
    case 'puzzles':
      return (
        <div class="side-by-side">
          <Select
            label={text('theme')}
            value={task.theme ?? ''}
            options={[['', text('theme.any')], ...optionsOf(syllabus.themes())]}
            onChange={(theme) => onChange({ ...task, theme: theme || undefined })}
          />
          <Select
            label={text('count')}
            value={task.count}
            options={numbers(1, 2, 3, 5, 10, 15, 20, 30)}
            onChange={(count) => onChange({ ...task, count })}
          />
        </div>
      );
    case 'opponent': {
      const rungs = creatures.map((_, below) => [below + 1, `${below + 1}. ${opponentName(below + 1)}`] as const);
      return (
        <Select
          label={text('opponent')}
          value={task.rung}
          options={rungs}
          onChange={(rung) => onChange({ ...task, rung })}
        />
      );
    }
    case 'chase':
      return (
        <div class="side-by-side">
          <Select
            label={text('ending')}
            value={task.ending}
            options={optionsOf(syllabus.chases())}
            onChange={(ending) => onChange({ ...task, ending })}
          />
          <Select
            label={text('stages')}
            value={task.stages}
            options={numbers(1, 2, 3, 4, 5)}
            onChange={(stages) => onChange({ ...task, stages })}
          />
        </div>
      );
    case 'positions':
      return <PositionsChoice task={task} onChange={onChange} />;
  }
}

export function HomeworkForm({ taught }: { taught: Class }): JSX.Element {
  const [syllabus, { family }, { send, isBusy, alert }] = [useSyllabus(), choices.value, useSender()];
  const usual: Record<HomeworkTask['kind'], HomeworkTask> = {
    lessons: { kind: 'lessons', lessons: [] },
    puzzles: { kind: 'puzzles', count: 5 },
    opponent: { kind: 'opponent', rung: 1 },
    chase: { kind: 'chase', ending: syllabus.chases()[0]?.id ?? '', stages: 3 },
    positions: { kind: 'positions', title: '', positions: [] },
  };
  // It is kept, since the teacher may go to the analysis board for another position.
  const [chosen, setTask] = useKeptState('task', usual.lessons);
  const [due, setDue] = useKeptState('due', nextWeek());
  const [id] = useState(randomId);

  // A lesson that was ticked for one game may be missing from the other.
  const isOffered = (lesson: string): boolean => lessonsIn(syllabus, family).some((one) => one.id === lesson);
  const task = chosen.kind === 'lessons' ? { ...chosen, lessons: chosen.lessons.filter(isOffered) } : chosen;
  const isEmpty = (task.kind === 'lessons' && !task.lessons[0]) || (task.kind === 'positions' && !task.positions[0]);
  const back = paths.taught(taught.id, 'homework');
  const set = async (): Promise<void> => {
    const assignment = { due: commonEra(due), family, task };
    if (await send('PUT', `classes/${taught.id}/homework/${id}`, assignment)) replaceScreen(back);
  };
  return (
    <>
      <Heading back={back}>{text('homework.set')}</Heading>
      <FamilyChoice />
      <div class="side-by-side">
        <Select
          label={text('kind')}
          value={task.kind}
          options={kinds.map((kind) => [kind, text(`kind.${kind}`)] as const)}
          onChange={(kind) => setTask(usual[kind])}
        />
        <DayField value={due} onChange={setDue} />
      </div>
      <TaskFields task={task} onChange={setTask} />
      <div class="stack always-near">
        {alert}
        <button class="button primary" aria-busy={isBusy} disabled={isEmpty || !isDay(due)} onClick={() => void set()}>
          {text('homework.setFor', { name: taught.name })}
        </button>
      </div>
    </>
  );
}
