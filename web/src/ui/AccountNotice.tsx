import type { JSX } from 'preact';
import { accountOf } from '../data/account';
import { isPupil } from '../data/classes/role';
import { t } from './i18n';
import { paths, route } from './route';

/** What the player must see to about their account, with the way to it. */
export function AccountNotice(): JSX.Element | null {
  const { id, state, code, name } = accountOf().value;
  const trouble = state === 'expired' || state === 'gone' || state === 'banned' ? state : code && 'code';
  const [screen, page = ''] = route.value;
  const isShownHere = screen === 'account' || (screen === 'school' && ['new', 'class'].includes(page));
  if (!trouble || isShownHere || screen === 'class') return null;
  return (
    <a
      class="warning notice-link unprinted"
      href={isPupil.value && trouble === 'expired' ? paths.pupil(id) : paths.account}
    >
      <span class="grow">{t(`account.${trouble}.notice`, { name })}</span>
      <strong>{t(trouble === 'expired' ? 'account.signIn' : 'account.open')}</strong>
    </a>
  );
}
