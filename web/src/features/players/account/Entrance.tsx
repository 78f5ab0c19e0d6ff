import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { accountOf } from '../../../data/account';
import { listedGames } from '../../../data/games/listing';
import { owner } from '../../../data/owner';
import { nameOf, switchTo } from '../../../data/players';
import { progress } from '../../../data/progress';
import { enter, type Way } from '../../../data/signing';
import { Choice } from '../../../ui/Choice';
import { Field, Form } from '../../../ui/Form';
import { t } from '../../../ui/i18n';
import { paths, route } from '../../../ui/route';
import { text } from '../text';
import { useWhose } from './useWhose';

function actionOf(way: Way): string {
  return way === 'sessions' ? t('account.signIn') : text(way === 'accounts' ? 'account.signUp' : 'account.recover');
}

/** What an account is for, or that the things that are here will join it: they may be someone else's. */
function Joining(): JSX.Element | null {
  const hasThings = listedGames.value.length > 0 || Object.keys(progress.value).length > 0;
  if (accountOf().value.id) return null;
  if (!hasThings) return route.value[0] === 'school' ? null : <p>{text('account.why')}</p>;
  return (
    <a class="warning notice-link" href={paths.players}>
      <span class="grow">{nameOf() ? text('account.joins.named', { name: nameOf() }) : text('account.joins')}</span>
      <strong>{text('account.notYou')}</strong>
    </a>
  );
}

/** Signing in, signing up and recovering. */
export function Entrance(): JSX.Element {
  const [question, askWhose] = useWhose();
  const { name, state } = accountOf().value;
  // Whoever makes a first class is new here too, as a rule.
  const isNew = state === 'gone' || (!name && route.value.join('/') === 'school/new');
  const [way, setWay] = useState<Way>(isNew ? 'accounts' : 'sessions');
  const send = async (fields: Record<string, unknown>): ReturnType<typeof enter> => {
    const isPresent = await askWhose(String(fields.name));
    if (isPresent === undefined) return { ok: true, value: owner.peek() };
    const [screen] = route.peek();
    const answer = await enter(way, fields, isPresent);
    // Whoever has not waited for the answer is not interrupted.
    if (answer.ok && answer.value.id !== owner.peek().id && route.peek()[0] === screen) await switchTo(answer.value);
    return answer;
  };
  return (
    <>
      <Joining />
      <Choice
        label={text('account.title')}
        value={way === 'accounts' ? way : 'sessions'}
        options={(['sessions', 'accounts'] as const).map((value) => ({ value, label: actionOf(value) }))}
        onChange={setWay}
      />
      <Form action={actionOf(way)} send={send}>
        <Field
          name="name"
          label={text('account.name')}
          about={way === 'accounts' ? t('account.name.about') : undefined}
          autocomplete="username"
          initial={state === 'out' ? undefined : name}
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
      {question}
    </>
  );
}
