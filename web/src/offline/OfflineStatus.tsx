import type { JSX } from 'preact';
import { t } from '../i18n';
import { Icon } from '../ui/Icon';
import { offlineState, update } from './offline';

export function OfflineStatus(): JSX.Element {
  const state = offlineState.value;
  return (
    <p class="fine offline" role="status">
      {state === 'ready' && <Icon name="tick" />}
      {state !== 'unavailable' && t(`offline.${state}`)}
      {(state === 'update' || state === 'otherTabs') && (
        <button class="link" onClick={update}>
          {t('offline.updateNow')}
        </button>
      )}
    </p>
  );
}
