import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPupil } from '../../../data/classes/role';
import { handOver } from '../../../data/classes/signing';
import { changePassword, deleteAccount, signOut } from '../../../data/signing';
import { request } from '../../../platform/api/request';
import { download } from '../../../platform/deliver';
import { failureText } from '../../../ui/failure';
import { Field, Form } from '../../../ui/Form';
import { Sheet } from '../../../ui/Sheet';
import { text } from '../text';

async function downloadData(): Promise<string> {
  const answer = await request<object>('GET', 'account/export');
  if (!answer.ok) return failureText(answer);
  download(new File([JSON.stringify(answer.value, null, 2)], 'mekong-account.json', { type: 'application/json' }));
  return '';
}

function leave(): void {
  signOut();
  void handOver();
}

export function PasswordSheet({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Sheet title={text('account.changePassword')} onClose={onClose}>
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
  );
}

/** What can be done to the account that is signed in. */
export function Manage({ onChangePassword }: { onChangePassword: () => void }): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const [message, setMessage] = useState('');
  const hasPassword = !isPupil.value;
  return (
    <>
      <div class="rows card">
        <button class="row" onClick={leave}>
          {text('account.signOut')}
        </button>
        {hasPassword && (
          <button class="row" onClick={onChangePassword}>
            {text('account.changePassword')}
          </button>
        )}
        <button class="row" onClick={() => void downloadData().then(setMessage)}>
          {text('account.download')}
        </button>
        {hasPassword && (
          <button class="row danger" onClick={() => setDeleting(true)}>
            {text('account.delete')}
          </button>
        )}
      </div>
      <p class="fine" role="status">
        {message}
      </p>
      {isDeleting && (
        <Sheet title={text('account.delete')} onClose={() => setDeleting(false)}>
          <p>{text('account.delete.about')}</p>
          <Form action={text('account.delete')} send={deleteAccount}>
            <Field name="password" label={text('account.password')} autocomplete="current-password" />
          </Form>
        </Sheet>
      )}
    </>
  );
}
