import type { ComponentChildren, JSX } from 'preact';
import { text } from '../../chess/share/text';
import '../../ui/board-page.css';
import { Icon } from '../../ui/Icon';
import '../../ui/title-bar.css';
import './embed.css';

interface Props {
  title: string;
  subtitle?: string;
  /** One of `paths`, at which the app opens in a new tab. */
  path: string;
  board: ComponentChildren;
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** As `BoardPage`, but it has no way back, and does not take the focus from the page around it. */
export function Frame({ title, subtitle, path, board, actions, children }: Props): JSX.Element {
  return (
    <main class="stage embedded">
      <header class="title-bar">
        <div class="grow">
          <h1 dir="auto">{title}</h1>
          {subtitle && <small>{subtitle}</small>}
        </div>
        <a class="link" href={`./${path}`} target="_blank" rel="noopener" aria-label={text('share.open')}>
          Mekong <Icon name="next" />
        </a>
      </header>
      <div class="stage-board">{board}</div>
      <div class="stage-panel" tabIndex={0}>
        {children}
      </div>
      <div class="stage-actions buttons">{actions}</div>
    </main>
  );
}
