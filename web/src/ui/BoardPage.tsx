import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import './board-page.css';
import { focusMain } from './focus';
import { TitleBar, type TitleBarProps } from './TitleBar';

interface Props extends TitleBarProps {
  board: ComponentChildren;
  /** The bottom row of buttons. */
  actions?: ComponentChildren;
  /** The panel under the board, which scrolls by itself if it must. */
  children: ComponentChildren;
}

/** The frame of a screen that is all about one board. It fills the screen, and the board never moves. */
export function BoardPage({ board, actions, children, ...header }: Props): JSX.Element {
  useEffect(focusMain, []);
  return (
    <main class="stage">
      <TitleBar {...header} />
      <div class="stage-board">{board}</div>
      {/* It takes the focus so that the keyboard can scroll it. */}
      <div class="stage-panel" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="stage-actions buttons">{actions}</div>}
    </main>
  );
}
