import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { Choice } from '../ui/Choice';
import { account, enter } from './account';
import { Field, Form } from './Form';

const actions = { accounts: 'account.signUp', sessions: 'account.signIn', recoveries: 'account.recover' } as const;

/** Signing up, signing in and recovering. `onCode` is given a new recovery code. */
export function Entrance({ onCode }: { onCode: (code?: string) => void }): JSX.Element {
  const [way, setWay] = useState<keyof typeof actions>(account.value ? 'sessions' : 'accounts');
  const send = async (fields: object): ReturnType<typeof enter> => {
    const answer = await enter(way, fields);
    if (answer.ok) onCode(answer.value.recovery_code);
    return answer;
  };
  return (
    <>
      <p>{account.value ? t('problem.signed-out') : t('account.why')}</p>
      <Choice
        label={t('account.title')}
        value={way === 'accounts' ? way : 'sessions'}
        options={(['accounts', 'sessions'] as const).map((value) => ({ value, label: t(actions[value]) }))}
        onChange={setWay}
      />
      <Form key={way} action={t(actions[way])} send={send}>
        <Field
          name="name"
          label={t('account.name')}
          about={way === 'accounts' ? t('account.name.about') : undefined}
          autocomplete="username"
        />
        {way === 'recoveries' && <Field name="recovery_code" label={t('account.code')} autocomplete="off" />}
        <Field
          name="password"
          label={t(way === 'recoveries' ? 'account.newPassword' : 'account.password')}
          about={way === 'sessions' ? undefined : t('account.password.about')}
          autocomplete={way === 'sessions' ? 'current-password' : 'new-password'}
        />
      </Form>
      {way === 'sessions' && (
        <button class="link" onClick={() => setWay('recoveries')}>
          {t('account.forgot')}
        </button>
      )}
    </>
  );
}
