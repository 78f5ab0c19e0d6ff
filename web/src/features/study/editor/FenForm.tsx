import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Variant } from '../../../platform/rules/types';
import { readDraft, type Draft } from './draft';
import { problemSentence, text } from './text';

interface Props {
  variant: Variant;
  fen: string;
  /** The position may be an impossible one: the board is the place to put that right. */
  onLoad: (draft: Draft) => void;
}

export function FenForm({ variant, fen, onLoad }: Props): JSX.Element {
  const [typed, setTyped] = useState(fen);
  const [answer, setAnswer] = useState('');
  const field = useRef<HTMLInputElement>(null);

  const load = (event: Event): void => {
    event.preventDefault();
    const draft = readDraft(variant, typed.trim());
    if ('kind' in draft) setAnswer(problemSentence(draft));
    else onLoad(draft);
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(typed);
      setAnswer(text('fen.copied'));
    } catch {
      // A page served over plain HTTP has no clipboard.
      field.current?.select();
      setAnswer(text('fen.copyByHand'));
    }
  };
  return (
    <form class="fen" onSubmit={load}>
      <label>
        <small>{text('fen')}</small>
        <input
          ref={field}
          class="field"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setAnswer('');
          }}
        />
      </label>
      <p role="alert">{answer}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => void copy()}>
          {text('fen.copy')}
        </button>
        <button class="button" disabled={typed === fen}>
          {text('fen.load')}
        </button>
      </div>
    </form>
  );
}
