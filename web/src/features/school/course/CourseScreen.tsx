import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameWords } from '../../../chess/notation/words';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { choices } from '../../../data/choices';
import { role } from '../../../data/classes/role';
import type { Class, HomeworkTask } from '../../../platform/api/generated';
import { printPage } from '../../../platform/deliver';
import { Heading } from '../../../ui/Heading';
import { catalog } from '../../../ui/i18n';
import { Icon, IconButton } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { commonEra, DayField, isDay, nextWeek } from '../classes/homework/DayField';
import { useClasses, useSender } from '../classes/loading';
import { text as classText } from '../classes/text';
import { Select } from '../fields';
import { taskName, topicName, useSyllabus } from '../pupil/names';
import { AudienceChoice, Taught } from '../teaching/TeachScreen';
import { meetingsOf, type Meeting } from './meetings';
import type english from './messages/en.json';

const message = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

/** In the words of the chosen game. */
function text(key: keyof typeof english): string {
  return message(key, gameWords(choices.value.family));
}

/** The same for two tasks that ask for the same, whatever the order of their fields and lessons. */
function gistOf(task: HomeworkTask): string {
  return Object.values<unknown>(task).flat().filter(Boolean).map(String).sort().join();
}

/** Homework that the class already has is only given the new day. */
function SetHomework({ meeting }: { meeting: Meeting }): JSX.Element | null {
  const [classes, { send, alert }, { family }] = [useClasses(), useSender(), choices.value];
  const [chosen, choose] = useState(role.value.teaching);
  const [due, setDue] = useState(nextWeek);
  const [done, setDone] = useState('');
  const taught = classes.find(({ id }) => id === chosen) ?? classes.at(-1);
  if (!taught) return null;
  const terms = [taught.id, due, family].join();
  const set = async (): Promise<void> => {
    const known = await send<Class>('GET', `classes/${taught.id}`);
    if (!known) return;
    for (const task of meeting.homework) {
      const same = known.value.homework.find((set) => set.family === family && gistOf(set.task) === gistOf(task));
      const path = `classes/${taught.id}/homework/${same?.id ?? `course-${meeting.id}-${task.kind}`}`;
      if (!(await send('PUT', path, { due: commonEra(due), family, task }))) return;
    }
    setDone(terms);
  };
  return (
    <div class="stack unprinted">
      <div class="side-by-side">
        <Select
          label={classText('pupil.class')}
          value={taught.id}
          options={classes.map(({ id, name }) => [id, name] as const)}
          onChange={choose}
        />
        <DayField value={due} onChange={setDue} />
      </div>
      {alert}
      <button class="button primary" disabled={!isDay(due) || done === terms} onClick={() => void set()}>
        {done === terms && <Icon name="tick" />}
        {classText(done === terms ? 'homework.wasSet' : 'homework.setFor', { name: taught.name })}
      </button>
    </div>
  );
}

function MeetingPlan({ meeting, number }: { meeting: Meeting; number: number }): JSX.Element {
  const [syllabus, { family }, { id, lessons, theme, homework }] = [useSyllabus(), choices.value, meeting];
  const part = (name: 'say' | 'show' | 'play' | 'homework', children: ComponentChildren): JSX.Element => (
    <section class="group">
      <h2>{text(`part.${name}`)}</h2>
      {children}
    </section>
  );
  return (
    <div class="tournament meeting">
      <div class="class-top">
        <Heading back={paths.course()}>{`${number}. ${text(`${id}.title`)}`}</Heading>
        <IconButton icon="printer" label={classText('print')} onClick={printPage} />
      </div>
      {part('say', <p>{text(`${id}.say`)}</p>)}
      {part(
        'show',
        <>
          <small>{text('part.show.about')}</small>
          <div class="unprinted">
            <AudienceChoice />
          </div>
          <Taught>
            {lessons.map((lesson) => (
              <RowLink
                key={lesson}
                href={paths.lesson(lesson)}
                icon="star"
                label={topicName(syllabus, `lesson.${lesson}`, [])}
              />
            ))}
            {theme && (
              <RowLink href={paths.puzzle(theme)} icon="bulb" label={topicName(syllabus, `puzzle.${theme}`, [])} />
            )}
          </Taught>
        </>,
      )}
      {part('play', <p>{text(`${id}.play`)}</p>)}
      {id === 'prizes' && (
        <a class="button" href={paths.newTournament}>
          {classText('tournament')}
        </a>
      )}
      {part(
        'homework',
        homework.map((task) => <p key={task.kind}>{taskName(syllabus, { task, family })}</p>),
      )}
      <SetHomework meeting={meeting} />
      {theme && (
        <a class="button" href={paths.worksheet(theme)}>
          <Icon name="printer" />
          {text('worksheet')}
        </a>
      )}
    </div>
  );
}

export function CourseScreen({ number }: { number: number }): JSX.Element {
  const meetings = meetingsOf(choices.value.family);
  const meeting = meetings[number - 1];
  if (meeting) return <MeetingPlan meeting={meeting} number={number} />;
  return (
    <>
      <Heading back={paths.school}>{classText('course')}</Heading>
      <p>{text('about')}</p>
      <FamilyChoice />
      <ol class="card rows">
        {meetings.map(({ id }, before) => (
          <li key={id}>
            <a class="row" href={paths.course(before + 1)}>
              <strong class="meeting-number">{before + 1}</strong>
              <span class="grow">{text(`${id}.title`)}</span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}
