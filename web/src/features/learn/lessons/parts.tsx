/** What the list of lessons shares with the Learn tab. */
import type { JSX } from 'preact';
import { PieceImage } from '../../../chess/pieces/PieceImage';
import type { Family } from '../../../platform/rules/types';
import { tally } from './finished';
import './lessons.css';
import type { Lesson } from './model';
import { text } from './text';

export function LessonPicture({ lesson, family }: { lesson: Lesson; family: Family }): JSX.Element {
  return (
    <span class="lesson-picture">
      <PieceImage family={family} color="white" shape={lesson.picture} size={32} />
    </span>
  );
}

/** How many lessons are finished. */
export function Tally({ family }: { family: Family }): JSX.Element {
  const { done, total } = tally(family);
  return (
    <small class="lesson-tally" style={{ '--done': `${(100 * done) / total}%` }}>
      {text('list.tally', { done, total })}
    </small>
  );
}
