import type { JSX } from 'preact';
import { lessonsIn } from '../../../../chess/task/syllabus';
import { choices } from '../../../../data/choices';
import { useSyllabus } from '../../pupil/names';

interface Props {
  chosen: string[];
  /** Given the lessons in the order of the course. */
  onChange: (chosen: string[]) => void;
}

export function LessonsChoice({ chosen, onChange }: Props): JSX.Element {
  const [syllabus, { family }] = [useSyllabus(), choices.value];
  const all = lessonsIn(syllabus, family).map(({ id }) => id);
  const toggle = (id: string): void => onChange(all.filter((one) => chosen.includes(one) !== (one === id)));
  return (
    <>
      {syllabus.chapters(family).map((chapter) => (
        <section key={chapter.id} class="group">
          <h2>{chapter.title}</h2>
          <div class="class-list">
            {chapter.lessons.map(({ id, title }) => (
              <label key={id} class="row card">
                <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
                {title}
              </label>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
