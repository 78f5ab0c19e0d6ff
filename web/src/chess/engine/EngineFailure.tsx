import type { JSX } from 'preact';
import { Alert } from '../../ui/Alert';
import { t } from '../../ui/i18n';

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
