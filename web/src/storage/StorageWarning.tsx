import type { JSX } from 'preact';
import { t } from '../i18n';
import { Alert } from '../ui/Alert';
import { isSaving } from './games';

export function StorageWarning(): JSX.Element | null {
  return isSaving.value ? null : <Alert>{t('storage.notSaving')}</Alert>;
}
