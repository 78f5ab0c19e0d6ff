import type { JSX } from 'preact';
import { gamesOf } from '../data/games/store';
import { Alert } from './Alert';
import { t } from './i18n';

export function StorageWarning(): JSX.Element | null {
  return gamesOf().isSaving.value ? null : <Alert>{t('storage.notSaving')}</Alert>;
}
