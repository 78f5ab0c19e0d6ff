import type { JSX } from 'preact';
import { fetchLargeParts, hasFetchFailed, missingBytes, offlineState, update } from '../../../platform/offline/offline';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';

export function OfflineStatus(): JSX.Element {
  const state = offlineState.value;
  return (
    <p class="fine offline" role="status">
      {state === 'ready' && <Icon name="tick" />}
      {state !== 'unavailable' && t(state === 'partly' && hasFetchFailed.value ? 'offline.failed' : `offline.${state}`)}
      {(state === 'update' || state === 'otherTabs') && (
        <button class="link" onClick={update}>
          {t('offline.updateNow')}
        </button>
      )}
      {state === 'partly' && (
        <button class="link" onClick={fetchLargeParts}>
          {t('offline.rest', { megabytes: Math.ceil(missingBytes.value / 100_000) / 10 })}
        </button>
      )}
    </p>
  );
}
