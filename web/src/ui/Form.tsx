import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../platform/api/request';
import { Alert } from './Alert';
import { failureText } from './failure';
import './form.css';
import { t } from './i18n';

interface FormProps {
  action: string;
  /** Is given the fields by name, which are the API's own. */
  send: (fields: Record<string, FormDataEntryValue>) => Promise<Answer<unknown>>;
  children?: ComponentChildren;
}

export function Form({ action, send, children }: FormProps): JSX.Element {
  const [state, setState] = useState<{ isBusy?: boolean; failure?: string }>({});
  const submit = async (form: HTMLFormElement): Promise<void> => {
    setState({ isBusy: true });
    const answer = await send(Object.fromEntries(new FormData(form)));
    setState({ failure: answer.ok ? undefined : failureText(answer) });
  };
  return (
    <form
      class="form"
      // The server checks, and our own words for a fault are in the chosen language.
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!state.isBusy) void submit(event.currentTarget);
      }}
    >
      {children}
      <Alert>{state.failure}</Alert>
      <button class="button primary" aria-busy={state.isBusy}>
        {state.isBusy ? t('server.loading') : action}
      </button>
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  about?: string;
  initial?: string;
  autocomplete: 'username' | 'current-password' | 'new-password' | 'off';
}

export function Field({ name, label, about, initial, autocomplete }: FieldProps): JSX.Element {
  const [isShown, setShown] = useState(false);
  const isPassword = autocomplete.endsWith('password');
  return (
    <div>
      <label>
        <span class="caption">
          {label}
          {about && <small>{about}</small>}
        </span>
        <input
          class="field"
          name={name}
          defaultValue={initial}
          type={isPassword && !isShown ? 'password' : 'text'}
          autocomplete={autocomplete}
          autocapitalize="none"
          spellcheck={false}
        />
      </label>
      {isPassword && (
        <label class="reveal">
          <input type="checkbox" checked={isShown} onChange={() => setShown(!isShown)} />
          {t('account.showPassword')}
        </label>
      )}
    </div>
  );
}
