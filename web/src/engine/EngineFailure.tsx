import type { JSX } from 'preact';
import { t } from '../i18n';

export function EngineFailure({ retry }: { retry: () => void }): JSX.Element {
  return (
    <p class="warning" role="alert">
      {t('game.computerFailed')}
      <button class="link" onClick={retry}>
        {t('common.retry')}
      </button>
    </p>
  );
}
