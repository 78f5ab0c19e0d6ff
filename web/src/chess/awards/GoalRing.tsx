import type { JSX } from 'preact';
import { GOAL } from '../../data/journey/goal';
import './goal-ring.css';

/** How much of a day's goal is done: a ring that fills, and then a lotus. It is decoration. */
export function GoalRing({ done, size }: { done: number; size: number }): JSX.Element {
  return (
    <svg
      class={`goal-ring ${done >= GOAL ? 'met' : ''}`}
      viewBox="0 0 36 36"
      width={size}
      height={size}
      aria-hidden="true"
    >
      <circle cx="18" cy="18" r="16" />
      {done > 0 && <circle class="done" cx="18" cy="18" r="16" stroke-dasharray={`${(101 * done) / GOAL} 101`} />}
      <path d="M18 26c-7 0-10-5-10-11q4 0 7 3M18 26c7 0 10-5 10-11q-4 0-7 3" />
      <path d="M18 26c-6-4-6-12 0-17 6 5 6 13 0 17z" />
    </svg>
  );
}
