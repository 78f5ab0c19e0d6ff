import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { signedInId, signOut } from '../../../data/account';
import type { SavedGame } from '../../../data/games/saved';
import { games } from '../../../data/games/store';
import { giveTo } from '../../../data/wins';
import type { Welcome } from '../../../platform/api/generated';
import { request, type Answer } from '../../../platform/api/request';
import { download } from '../../../platform/deliver';
import { failureText } from '../../../ui/failure';
import { Field, Form } from '../../../ui/Form';
import { t } from '../../../ui/i18n';
import { Sheet } from '../../../ui/Sheet';
import { text } from '../text';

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
          {text('account.signOut')}
        </button>
        <button class="row" onClick={() => setSheet('password')}>
          {text('account.changePassword')}
        </button>
        <button class="row" onClick={() => void downloadData().then(setMessage)}>
          {text('account.download')}
        </button>
        <button class="row danger" onClick={() => setSheet('delete')}>
          {text('account.delete')}
        </button>
      </div>
      <p class="fine" role="status">
        {message}
      </p>
      {sheet === 'password' && (
        <Sheet title={text('account.changePassword')} onClose={close}>
          <Form action={text('account.changePassword')} send={changePassword}>
            <Field name="password" label={text('account.currentPassword')} autocomplete="current-password" />
            <Field
              name="new_password"
              label={text('account.newPassword')}
              about={text('account.password.about')}
              autocomplete="new-password"
            />
          </Form>
        </Sheet>
      )}
      {sheet === 'delete' && (
        <Sheet title={text('account.delete')} onClose={close}>
          <p>{text('account.delete.about')}</p>
          <Form action={text('account.delete')} send={deleteAccount}>
            <Field name="password" label={text('account.password')} autocomplete="current-password" />
          </Form>
        </Sheet>
      )}
    </>
  );
}
