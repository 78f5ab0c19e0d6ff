import type { JSX } from 'preact';
import { signedInId } from '../../data/account';
import { inOwnBrowser } from '../../platform/device';
import { Alert } from '../../ui/Alert';
import { t } from '../../ui/i18n';
import { paths } from '../../ui/route';
import { addressOf, LONGEST_LINK, useCarryingLink } from './carrying';
import { CopyButton } from './CopyButton';
import './keep.css';
import { text } from './text';

/** The way out of another app's browser, with the player's things, to this page. */
export function Leave({ page = paths.start }: { page?: string }): JSX.Element {
  const link = useCarryingLink(page);
  if (link === undefined) return <p class="fine loading">{t('server.loading')}</p>;
  const isTooLong = link !== false && link.length > LONGEST_LINK;
  const address = link === false ? addressOf(page) : isTooLong ? addressOf(paths.arrive()) : link;
  return (
    <div class="group keep">
      <Alert>{link === false && text('unreadable')}</Alert>
      {isTooLong && <p class="warning">{text('leave.tooLong')}</p>}
      {isTooLong && <CopyButton content={link} label={text('copyProgress')} />}
      <a class="button primary" href={inOwnBrowser(address)}>
        {text('leave.open')}
      </a>
      <small>
        {isTooLong ? text('leave.type', { address }) : text('leave.otherwise')}{' '}
        {signedInId.value && text('leave.signIn')}
      </small>
      {/* Copying the link would put it in the progress's place. */}
      {!isTooLong && <CopyButton content={address} label={text('leave.copy')} />}
    </div>
  );
}
