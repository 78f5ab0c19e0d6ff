import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { account, signedInId, signOut } from '../../../data/account';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { text } from '../text';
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
        <h1>{text('account.code')}</h1>
        <code class="card recovery">{recoveryCode.value}</code>
        <p>{text('account.code.about')}</p>
        <button class="button primary" onClick={() => (recoveryCode.value = undefined)}>
          {text('account.code.kept')}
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
      <Heading back={paths.leaderboard}>{text('account.title')}</Heading>
      <Entrance onCode={showCode} />
      {account.value && (
        <button class="link" onClick={() => void signOut()}>
          {text('account.signOut')}
        </button>
      )}
      <DeviceWins />
    </>
  );
}
