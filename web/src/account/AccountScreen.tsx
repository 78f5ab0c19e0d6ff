import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../i18n';
import { paths } from '../route';
import { Heading } from '../ui/Heading';
import { account, signedInId, signOut } from './account';
import './account.css';
import { Claim, DeviceWins } from './DeviceWins';
import { Entrance } from './Entrance';
import { Manage } from './Manage';
import { ProfileCard } from './ProfileCard';

/** It stays on this screen until it is acknowledged, even if the player looks at another meanwhile. */
const recoveryCode = signal<string | undefined>(undefined);

function showCode(code?: string): void {
  recoveryCode.value = code;
}

export function AccountScreen(): JSX.Element {
  if (recoveryCode.value) {
    return (
      <>
        <h1>{t('account.code')}</h1>
        <code class="card recovery">{recoveryCode.value}</code>
        <p>{t('account.code.about')}</p>
        <button class="button primary" onClick={() => (recoveryCode.value = undefined)}>
          {t('account.code.kept')}
        </button>
      </>
    );
  }
  return signedInId.value ? (
    <>
      <Heading back={paths.leaderboard}>{account.value?.name}</Heading>
      <Claim />
      <ProfileCard />
      <DeviceWins />
      <Manage onCode={showCode} />
    </>
  ) : (
    <>
      <Heading back={paths.leaderboard}>{t('account.title')}</Heading>
      <Entrance onCode={showCode} />
      {account.value && (
        <button class="link" onClick={() => void signOut()}>
          {t('account.signOut')}
        </button>
      )}
      <DeviceWins />
    </>
  );
}
