/** Homework and topics in words. */
import { createContext, type FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import { opponentName } from '../../../chess/opponents/creatures';
import { lessonsIn, type Entry, type Syllabus } from '../../../chess/task/syllabus';
import { choices } from '../../../data/choices';
import type { Assignment, Homework } from '../../../platform/api/generated';
import { calendarDate } from '../../../platform/deliver';
import { dateText } from '../../../ui/i18n/date';
import type { IconName } from '../../../ui/Icon';
import { text } from './text';

const Given = createContext<Syllabus>({ chapters: () => [], themes: () => [], chases: () => [] });

export function withSyllabus<Props extends object>(
  Screen: FunctionComponent<Props>,
  syllabus: Syllabus,
): FunctionComponent<Props> {
  return (props) => (
    <Given.Provider value={syllabus}>
      <Screen {...props} />
    </Given.Provider>
  );
}

export function useSyllabus(): Syllabus {
  return useContext(Given);
}

export const taskIcons: Record<Assignment['task']['kind'], IconName> = {
  lessons: 'star',
  puzzles: 'bulb',
  opponent: 'chip',
  chase: 'flag',
  positions: 'board',
};

/** A later release may set what this one does not know. */
function titleIn(entries: Entry[], id: string): string {
  return entries.find((entry) => entry.id === id)?.title ?? id;
}

export function taskName(syllabus: Syllabus, { task, family }: Omit<Assignment, 'due'>): string {
  switch (task.kind) {
    case 'lessons': {
      const titles = task.lessons.map((id) => titleIn(lessonsIn(syllabus, family), id));
      return titles.length > 3
        ? text('task.lessons', { count: titles.length, first: titles[0] ?? '' })
        : text('topic.lesson', { title: titles.join(', ') });
    }
    case 'puzzles':
      return task.theme
        ? text('task.theme', { count: task.count, theme: titleIn(syllabus.themes(), task.theme) })
        : text('task.puzzles', { count: task.count });
    case 'opponent':
      return text('task.opponent', { name: opponentName(task.rung) });
    case 'chase':
      return text('topic.chase', { title: titleIn(syllabus.chases(), task.ending) });
    case 'positions':
      return task.title || text('task.positions');
  }
}

export function topicName(syllabus: Syllabus, topic: string, homework: Homework[]): string {
  const [kind, id = ''] = topic.split('.');
  if (kind === 'lesson') {
    const families = [choices.value.family, 'ouk', 'makruk'] as const;
    const lessons = families.flatMap((family) => lessonsIn(syllabus, family));
    return text('topic.lesson', { title: titleIn(lessons, id) });
  }
  if (kind === 'puzzle') return text('topic.puzzle', { title: titleIn(syllabus.themes(), id) });
  if (kind === 'chase') return text('topic.chase', { title: titleIn(syllabus.chases(), id) });
  if (kind === 'opponent') return text('task.opponent', { name: opponentName(Number(id)) });
  const own = homework.find((one) => one.id === id);
  return own ? taskName(syllabus, own) : text('task.positions');
}

/** As homework names its day: `2027-01-31`. */
export function dayOf(time: number): string {
  return calendarDate(time).join('-');
}

export function dayText(day: string): string {
  return dateText(new Date(`${day}T12:00`).getTime());
}
