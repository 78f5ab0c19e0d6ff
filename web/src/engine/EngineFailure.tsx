import type { JSX } from 'preact';
import { t } from '../i18n';
import { Alert } from '../ui/Alert';

export function EngineFailure({ retry }: { retry: () => void }): JSX.Element {
  return (
    <Alert>
      {t('game.computerFailed')}
      <button class="link" onClick={retry}>
        {t('common.retry')}
      </button>
    </Alert>
  );
}
