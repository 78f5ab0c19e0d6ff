import type { JSX } from 'preact';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import { paths } from '../../ui/route';
import { advice, putAway } from './advice';
import './notice.css';

export function KeepNotice(): JSX.Element | undefined {
  const given = advice();
  return (
    given && (
      <div class="warning keep-notice">
        {/* Somebody who has forgotten to copy their progress must find the way again. */}
        <a
          class="grow"
          href={given === 'arrive' ? paths.arrive() : paths.keep}
          onClick={() => given === 'arrive' || putAway(given)}
        >
          <span class="grow">{t(`keep.${given}`)}</span>
          <strong>{t('keep.how')}</strong>
        </a>
        <IconButton icon="close" label={t('keep.notNow')} onClick={() => putAway(given)} />
      </div>
    )
  );
}
