import type { JSX } from 'preact';
import type { Family } from '../../../platform/rules/types';
import { tally } from './finished';
import './lessons.css';
import { text } from './text';

/** How many lessons are finished. */
export function LessonTally({ family }: { family: Family }): JSX.Element {
  const { done, total } = tally(family);
  return (
    <small class="lesson-tally" style={{ '--done': `${(100 * done) / total}%` }}>
      {text('list.tally', { done, total })}
    </small>
  );
}
