import type { JSX } from 'preact';
import { t } from '../i18n';

/** Says how to start a server that other devices can reach. */
export function Unreachable(): JSX.Element {
  return (
    <p class="warning">
      {t('invite.unreachable')}
      <br />
      <kbd>mekong serve --host 0.0.0.0</kbd>
    </p>
  );
}
