import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../i18n';
import { focusMain } from './focus';
import { Icon } from './Icon';
import './stage.css';

interface Props {
  title: ComponentChildren;
  subtitle?: ComponentChildren;
  /** The address of the screen above this one. */
  back: string;
  /** What stands at the right of the header. */
  corner?: ComponentChildren;
  board: ComponentChildren;
  /** The bottom row of buttons. */
  actions?: ComponentChildren;
  /** The panel under the board, which scrolls by itself if it must. */
  children: ComponentChildren;
}

/** The frame of a screen that is all about one board. It fills the screen, and the board never moves. */
export function Stage({ title, subtitle, back, corner, board, actions, children }: Props): JSX.Element {
  useEffect(focusMain, []);
  return (
    <main class="stage">
      <header>
        <a class="icon-button" href={back} aria-label={t('common.back')}>
          <Icon name="back" />
        </a>
        <div class="stage-title">
          <h1>{title}</h1>
          {subtitle && <small>{subtitle}</small>}
        </div>
        <div class="stage-corner">{corner}</div>
      </header>
      <div class="stage-board">{board}</div>
      {/* It takes the focus so that the keyboard can scroll it. */}
      <div class="stage-panel" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="stage-actions buttons">{actions}</div>}
    </main>
  );
}
