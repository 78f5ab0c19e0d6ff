import type { JSX } from 'preact';
import { choices } from '../../../data/choices';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { chaptersOf } from './course';
import { isFinished, nextLesson } from './finished';
import { LessonPicture } from './LessonPicture';
import { LessonTally } from './LessonTally';
import { text } from './text';

export function LessonList(): JSX.Element {
  const { family } = choices.value;
  const next = nextLesson(family);
  return (
    <>
      <Heading back={paths.learn}>{text('list.title')}</Heading>
      <LessonTally family={family} />
      {chaptersOf(family).map(({ id, lessons }) => (
        <section key={id} class="group">
          <h2>{text(`chapter.${id}`)}</h2>
          <ol class="rows card">
            {lessons.map((lesson) => (
              <li key={lesson.id}>
                <a class={`row ${lesson.id === next?.id ? 'resume' : ''}`} href={paths.lesson(lesson.id)}>
                  <LessonPicture lesson={lesson} family={family} />
                  <span class="grow">{text(`title.${lesson.id}`)}</span>
                  {lesson.id === next?.id && <small>{text('list.next')}</small>}
                  {isFinished(lesson) ? (
                    <span class="lesson-done" role="img" aria-label={text('list.done')}>
                      <Icon name="tick" />
                    </span>
                  ) : (
                    <Icon name="next" />
                  )}
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
