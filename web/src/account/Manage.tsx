import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { failureText, request, type Answer } from '../server/request';
import type { Welcome } from '../server/types';
import { games } from '../storage/games';
import type { SavedGame } from '../storage/saved';
import { download } from '../ui/deliver';
import { Sheet } from '../ui/Sheet';
import { signedInId, signOut } from './account';
import { Field, Form } from './Form';
import { giveTo } from './sending';

async function downloadData(): Promise<string> {
  const answer = await request<object>('GET', 'account/export');
  if (!answer.ok) return failureText(answer);
  download(new File([JSON.stringify(answer.value, null, 2)], 'mekong-account.json', { type: 'application/json' }));
  return '';
}

async function deleteAccount(fields: object): Promise<Answer<undefined>> {
  const answer = await request('DELETE', 'account', fields);
  if (answer.ok) {
    // Its unsent wins, and those of its unfinished games, would otherwise wait for ever.
    const isUnsettled = ({ opponent, verdict }: SavedGame): boolean =>
      !verdict && opponent.kind === 'computer' && opponent.owner?.id === signedInId.value;
    giveTo(undefined, [...games.value.values()].filter(isUnsettled));
    await signOut();
  }
  return answer;
}

/** What can be done to the account that is signed in. */
export function Manage({ onCode }: { onCode: (code?: string) => void }): JSX.Element {
  const [sheet, setSheet] = useState<'password' | 'delete'>();
  const [message, setMessage] = useState('');
  const close = (): void => setSheet(undefined);
  const changePassword = async (fields: object): Promise<Answer<Welcome>> => {
    const answer = await request<Welcome>('PUT', 'account/password', fields);
    if (answer.ok) onCode(answer.value.recovery_code);
    return answer;
  };
  return (
    <>
      <div class="rows card">
        <button class="row" onClick={() => void signOut()}>
          {t('account.signOut')}
        </button>
        <button class="row" onClick={() => setSheet('password')}>
          {t('account.changePassword')}
        </button>
        <button class="row" onClick={() => void downloadData().then(setMessage)}>
          {t('account.download')}
        </button>
        <button class="row danger" onClick={() => setSheet('delete')}>
          {t('account.delete')}
        </button>
      </div>
      <p class="fine" role="status">
        {message}
      </p>
      {sheet === 'password' && (
        <Sheet title={t('account.changePassword')} onClose={close}>
          <Form action={t('account.changePassword')} send={changePassword}>
            <Field name="password" label={t('account.currentPassword')} autocomplete="current-password" />
            <Field
              name="new_password"
              label={t('account.newPassword')}
              about={t('account.password.about')}
              autocomplete="new-password"
            />
          </Form>
        </Sheet>
      )}
      {sheet === 'delete' && (
        <Sheet title={t('account.delete')} onClose={close}>
          <p>{t('account.delete.about')}</p>
          <Form action={t('account.delete')} send={deleteAccount}>
            <Field name="password" label={t('account.password')} autocomplete="current-password" />
          </Form>
        </Sheet>
      )}
    </>
  );
}
