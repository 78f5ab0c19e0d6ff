import type { ComponentChildren, JSX } from 'preact';
import './feedback.css';
import { Icon } from './Icon';

export type Tone = 'task' | 'right' | 'wrong';

const icons = { task: 'target', right: 'tick', wrong: 'close' } as const;

/** What to do, or how it went. Keep it on the screen and change its text: a screen reader then reads the change. */
export function Feedback({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`feedback ${tone}`} role="status">
      <Icon name={icons[tone]} />
      <div class="grow">{children}</div>
    </div>
  );
}
