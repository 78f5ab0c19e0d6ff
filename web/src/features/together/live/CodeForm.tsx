import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Failure } from '../../../platform/api/request';
import { Alert } from '../../../ui/Alert';
import { failureText } from '../../../ui/failure';
import { resolveCode } from './codes';
import { text } from './text';

function codeFailureText(failure: Failure): string {
  return ['not-found', 'bad-request'].includes(failure.cause) ? text('problem.code') : failureText(failure);
}

/** `tried` is a code that came by a link, and why it led nowhere. */
export function CodeForm({ tried }: { tried?: { code: string; failure: Failure } }): JSX.Element {
  const [code, setCode] = useState(tried?.code ?? '');
  const [state, setState] = useState<{ isBusy?: boolean; failure?: Failure }>({ failure: tried?.failure });
  const submit = async (): Promise<void> => {
    setState({ isBusy: true });
    const answer = await resolveCode(code);
    setState({ failure: answer.ok ? undefined : answer });
    if (answer.ok) location.assign(answer.value);
  };
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!state.isBusy) void submit();
      }}
    >
      <div class="typing">
        <input
          class="field code-field"
          aria-label={text('code.enter')}
          placeholder={text('code.enter')}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          maxLength={40}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <button class="button" aria-busy={state.isBusy}>
          {text('code.go')}
        </button>
      </div>
      {state.failure && <Alert>{codeFailureText(state.failure)}</Alert>}
    </form>
  );
}
