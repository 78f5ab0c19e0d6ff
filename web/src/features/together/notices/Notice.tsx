import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../ui/i18n';
import { IconButton } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { text } from '../live/text';
import './notices.css';

interface Props {
  says: ComponentChildren;
  /** The id of a game that it leads to. */
  game?: string;
  onClose: () => void;
  /** They get a line of their own. */
  answers?: ComponentChildren;
}

/** A line of news at the top of any screen. */
export function Notice({ says, game, onClose, answers }: Props): JSX.Element {
  return (
    <aside class={`news ${answers ? 'asking' : ''}`} aria-label={t('together.title')}>
      <p class="grow" role="alert">
        {says}
      </p>
      {game && (
        <a class="button primary" href={paths.live(game)} onClick={onClose}>
          {text('go')}
        </a>
      )}
      <IconButton icon="close" label={t('common.close')} onClick={onClose} />
      {answers}
    </aside>
  );
}
