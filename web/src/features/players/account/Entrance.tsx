import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { account, enter } from '../../../data/account';
import { Choice } from '../../../ui/Choice';
import { Field, Form } from '../../../ui/Form';
import { t } from '../../../ui/i18n';
import { text } from '../text';

type Way = Parameters<typeof enter>[0];

function actionOf(way: Way): string {
  return way === 'sessions' ? t('account.signIn') : text(way === 'accounts' ? 'account.signUp' : 'account.recover');
}

/** Signing up, signing in and recovering. `onCode` is given a new recovery code. */
export function Entrance({ onCode }: { onCode: (code?: string) => void }): JSX.Element {
  const [way, setWay] = useState<Way>(account.value ? 'sessions' : 'accounts');
  const send = async (fields: object): ReturnType<typeof enter> => {
    const answer = await enter(way, fields);
    if (answer.ok) onCode(answer.value.recovery_code);
    return answer;
  };
  return (
    <>
      <p>{account.value ? t('problem.signed-out') : text('account.why')}</p>
      <Choice
        label={text('account.title')}
        value={way === 'accounts' ? way : 'sessions'}
        options={(['accounts', 'sessions'] as const).map((value) => ({ value, label: actionOf(value) }))}
        onChange={setWay}
      />
      <Form key={way} action={actionOf(way)} send={send}>
        <Field
          name="name"
          label={text('account.name')}
          about={way === 'accounts' ? t('account.name.about') : undefined}
          autocomplete="username"
        />
        {way === 'recoveries' && <Field name="recovery_code" label={text('account.code')} autocomplete="off" />}
        <Field
          name="password"
          label={text(way === 'recoveries' ? 'account.newPassword' : 'account.password')}
          about={way === 'sessions' ? undefined : text('account.password.about')}
          autocomplete={way === 'sessions' ? 'current-password' : 'new-password'}
        />
      </Form>
      {way === 'sessions' && (
        <button class="link" onClick={() => setWay('recoveries')}>
          {text('account.forgot')}
        </button>
      )}
    </>
  );
}
