import type { JSX } from 'preact';
import { t } from '../i18n';
import { isSaving } from './games';

export function StorageWarning(): JSX.Element | null {
  return isSaving.value ? null : (
    <p class="warning" role="alert">
      {t('storage.notSaving')}
    </p>
  );
}
