import type { JSX } from 'preact';
import { isSaving } from '../data/games/store';
import { Alert } from './Alert';
import { t } from './i18n';

export function StorageWarning(): JSX.Element | null {
  return isSaving.value ? null : <Alert>{t('storage.notSaving')}</Alert>;
}
