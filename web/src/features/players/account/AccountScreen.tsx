import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { accountOf, changeAccount } from '../../../data/account';
import { owner } from '../../../data/owner';
import { isPasswordChangeUnanswered, signOut } from '../../../data/signing';
import { syncerOf } from '../../../data/sync/background';
import { Heading } from '../../../ui/Heading';
import { goBack, paths } from '../../../ui/route';
import { RemovalSheet } from '../device/RemovalSheet';
import { OwnPage } from '../page/OwnPage';
import { text } from '../text';
import './account.css';
import { asksAboutWins, Claim, DeviceWins } from './DeviceWins';
import { Entrance } from './Entrance';
import { Manage, PasswordSheet } from './Manage';

function RecoveryCode(): JSX.Element {
  const { name, code } = accountOf().value;
  return (
    <>
      <h1>{text('account.code')}</h1>
      <div class="card recovery">
        <bdi>{name}</bdi>
        <code>{code}</code>
      </div>
      <p>{text('account.code.about')}</p>
      <button class="button primary" onClick={() => changeAccount(owner.value, { code: '' })}>
        {text('account.code.kept')}
      </button>
    </>
  );
}

/** A player who has signed out may be leaving a device that is not their own. */
function SignedOut(): JSX.Element {
  const [isRemoving, setRemoving] = useState(false);
  return (
    <section class="card claim">
      <p>{text('account.signedOut', { name: accountOf().value.name })}</p>
      <button class="button" onClick={() => setRemoving(true)}>
        {text('account.removeThings')}
      </button>
      {isRemoving && <RemovalSheet player={owner.value} onClose={() => setRemoving(false)} />}
    </section>
  );
}

function SyncStatus(): JSX.Element {
  const state = syncerOf().state.value;
  return <p class={state === 'full' || state === 'too-large' ? 'warning' : 'fine'}>{text(`sync.${state}`)}</p>;
}

function Overview({ onChangePassword }: { onChangePassword: () => void }): JSX.Element {
  const { name, state } = accountOf().value;
  if (state === 'in') {
    return (
      <>
        <Heading back={paths.leaderboard}>{name}</Heading>
        <Claim />
        <OwnPage name={name} />
        <DeviceWins />
        <SyncStatus />
        <Manage onChangePassword={onChangePassword} />
      </>
    );
  }
  const isRefused = state !== 'out' && state !== 'leaving';
  return (
    <>
      <Heading back={paths.leaderboard}>{text('account.title')}</Heading>
      {isRefused ? <p class="warning">{text(`account.${state}`, { name })}</p> : name && <SignedOut />}
      {state === 'expired' && isPasswordChangeUnanswered() && (
        <button class="button" onClick={onChangePassword}>
          {text('account.finishChange')}
        </button>
      )}
      <Entrance />
      {isRefused && (
        <button class="link" onClick={() => signOut()}>
          {text('account.signOut')}
        </button>
      )}
      <DeviceWins />
    </>
  );
}

/** The sheet stays open if the session ends under it, as it does when the answer to a change is lost. */
function WithPasswordSheet(): JSX.Element {
  const [isChanging, setChanging] = useState(false);
  return (
    <>
      <Overview onChangePassword={() => setChanging(true)} />
      {isChanging && <PasswordSheet onClose={() => setChanging(false)} />}
    </>
  );
}

/** If it `returns`, it goes back as soon as the player is signed in and has nothing left to read or answer here. */
export function AccountScreen({ returns }: { returns: boolean }): JSX.Element {
  const { code, state } = accountOf().value;
  const isDone = returns && state === 'in' && !code && !asksAboutWins();
  useLayoutEffect(() => {
    if (isDone) goBack(paths.account);
  }, [isDone]);
  // Signing in or out makes it another screen.
  const shown = useRef(state);
  useLayoutEffect(() => {
    if (shown.current !== state) scrollTo(0, 0);
    shown.current = state;
  }, [state]);
  return code ? <RecoveryCode /> : <WithPasswordSheet />;
}
