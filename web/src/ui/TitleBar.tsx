import type { ComponentChildren, JSX } from 'preact';
import { BackLink } from './Heading';
import './title-bar.css';

export interface TitleBarProps {
  title: ComponentChildren;
  subtitle?: ComponentChildren;
  /** Where Back leads if this screen was opened by a link. */
  back: string;
  /** What stands at the right. */
  corner?: ComponentChildren;
}

/** The header over a board. Its texts are cut off rather than wrapped, so that the board never moves. */
export function TitleBar({ title, subtitle, back, corner }: TitleBarProps): JSX.Element {
  return (
    <header class="title-bar">
      <BackLink to={back} />
      <div class="grow">
        <h1>{title}</h1>
        {subtitle && <small>{subtitle}</small>}
      </div>
      <div class="corner">{corner}</div>
    </header>
  );
}
