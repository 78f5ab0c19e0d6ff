import type { JSX } from 'preact';
import { PieceImage } from '../../../chess/pieces/PieceImage';
import type { Family } from '../../../platform/rules/types';
import './lessons.css';
import type { Lesson } from './model';

export function LessonPicture({ lesson, family }: { lesson: Lesson; family: Family }): JSX.Element {
  return (
    <span class="lesson-picture">
      <PieceImage family={family} color="white" shape={lesson.picture} size={32} />
    </span>
  );
}
