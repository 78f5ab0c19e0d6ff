import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { copy } from '../../platform/deliver';
import { Icon } from '../../ui/Icon';
import { text } from './text';

/** It waits for its content, and shows that to be copied by hand if the browser refuses. */
export function CopyButton({ content, label }: { content: string | undefined; label: string }): JSX.Element {
  const [isCopied, setCopied] = useState<boolean>();
  return (
    <div class="group grow">
      <button class="button" disabled={!content} onClick={() => void copy(content ?? '').then(setCopied)}>
        <Icon name={isCopied ? 'tick' : 'file'} />
        <span aria-live="polite">{isCopied ? text('copied') : label}</span>
      </button>
      {isCopied === false && (
        <label>
          <small>{text('copyByHand')}</small>
          <textarea class="field" readOnly value={content} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </div>
  );
}
