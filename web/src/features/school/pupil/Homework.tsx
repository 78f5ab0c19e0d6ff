/** A pupil's homework: on their home, as a whole list, and as a word when a piece of it is done. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { choose } from '../../../data/choices';
import { attempts, solvedFor } from '../../../data/classes/attempts';
import { isTeacherShowing } from '../../../data/classes/background';
import { classTime, homework } from '../../../data/classes/known';
import { role } from '../../../data/classes/role';
import { handOver } from '../../../data/classes/signing';
import type { Homework } from '../../../platform/api/generated';
import { sian } from '../../../platform/engine/client';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { paths, route } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { dayOf, dayText, taskIcons, taskName, useSyllabus } from './names';
import './pupil.css';
import { text } from './text';

const SHOWN_AT_HOME = 2;
/** In milliseconds. */
const NOTICE_TIME = 5000;

function isDone(one: Homework): boolean {
  return solvedFor(one).size >= one.needs;
}

/** Where the next thing to do for it is. */
function addressOf(one: Homework): string {
  const { task } = one;
  switch (task.kind) {
    case 'lessons':
      return paths.lesson(task.lessons.find((id) => !solvedFor(one).has(`lesson.${id}`)) ?? task.lessons[0] ?? '');
    case 'puzzles':
      return paths.puzzle(task.theme ?? 'rated');
    case 'opponent':
      return paths.playOpponent(task.rung);
    case 'chase':
      return paths.endgame(task.ending, 'mate');
    case 'positions':
      return paths.homework(one.id);
  }
}

function HomeworkRow({ one }: { one: Homework }): JSX.Element {
  const [done, today] = [Math.min(one.needs, solvedFor(one).size), dayOf(classTime())];
  const when =
    one.due === today ? text('due.today') : text(one.due < today ? 'due.past' : 'due', { day: dayText(one.due) });
  return (
    <a class="row homework" href={addressOf(one)} onClick={() => choose({ family: one.family })}>
      <Icon name={done === one.needs ? 'tick' : taskIcons[one.task.kind]} />
      <span class="grow">
        <strong dir="auto">{taskName(useSyllabus(), one)}</strong>
        <small>{done === one.needs ? text('done') : when}</small>
      </span>
      <span class="so-far">{`${done}/${one.needs}`}</span>
    </a>
  );
}

async function nextPupil(): Promise<void> {
  const own = role.peek().class;
  await handOver();
  location.assign(paths.roster(own));
}

/** What is still on time comes before what is overdue, so that a missed week does not hide this one's. */
function open(): Homework[] {
  const [all, today] = [homework.value.filter((one) => !isDone(one)), dayOf(classTime())];
  return [...all.filter(({ due }) => due >= today), ...all.filter(({ due }) => due < today).reverse()];
}

export function HomeworkAtHome(): JSX.Element {
  const [left, isInClass] = [open(), role.value.class !== ''];
  return (
    <section class="card rows pupil-home" aria-label={text('homework')}>
      {isTeacherShowing.value && <RowLink href={paths.teachersBoard} icon="screen" label={text('follow')} />}
      {!isInClass && <RowLink href={paths.keepAccount} icon="key" label={text('keep')} about={text('keep.left')} />}
      {left.slice(0, SHOWN_AT_HOME).map((one) => (
        <HomeworkRow key={one.id} one={one} />
      ))}
      <div class="buttons">
        {isInClass && (
          <a class="link" href={paths.homework()}>
            {left.length > 0 ? text('homework.left', { count: left.length }) : text('homework.none')}
          </a>
        )}
        <button class="link" onClick={() => void nextPupil()}>
          {text('next')}
        </button>
      </div>
    </section>
  );
}

export function HomeworkList(): JSX.Element {
  const all = [...open(), ...homework.value.filter(isDone).reverse()];
  return (
    <>
      <Heading back={paths.start}>{text('homework')}</Heading>
      {all.length === 0 && <p class="fine">{text('homework.none')}</p>}
      <div class={all.length > 0 ? 'card rows' : ''}>
        {all.map((one) => (
          <HomeworkRow key={one.id} one={one} />
        ))}
      </div>
    </>
  );
}

/** Lessons and puzzles know nothing of homework, so this says when there has been enough of them. */
export function HomeworkNotice(): JSX.Element {
  const [finished, setFinished] = useState<Homework>();
  const [all, work, syllabus] = [homework.value, attempts.value, useSyllabus()];
  const needsSian = all.some((one) => one.task.kind === 'chase' && !isDone(one));
  // Over plain HTTP nothing is cached ahead, and the tablet may leave the network.
  useEffect(() => void (needsSian && sian.ask('load').catch(console.warn)), [needsSian]);
  const before = useRef(work);
  useEffect(() => {
    const isNew = (one: Homework): boolean => isDone(one) && solvedFor(one, before.current).size < one.needs;
    // Work that has only just been loaded or synced is no news.
    const isFresh = work.some(({ solved = 0 }) => classTime() - solved < NOTICE_TIME);
    const found = isFresh ? all.find(isNew) : undefined;
    before.current = work;
    if (!found) return;
    setFinished(found);
    setTimeout(() => setFinished(undefined), NOTICE_TIME);
  }, [all, work]);
  return (
    <div class="homework-notice" role="status">
      {finished && route.value[0] && (
        <a class="row card resume" href={paths.start}>
          <Icon name="tick" />
          <span class="grow">{text('done.notice', { name: taskName(syllabus, finished) })}</span>
        </a>
      )}
    </div>
  );
}
