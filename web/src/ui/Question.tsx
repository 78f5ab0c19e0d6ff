import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from './i18n';
import { Sheet } from './Sheet';

export type Reply = [label: string, onClick: () => unknown];

interface QuestionProps {
  title: string;
  text?: string;
  answers: Reply[];
  close: () => void;
}

export function closeAnd(close: () => void, action: () => unknown): () => void {
  return () =>
    batch(() => {
      close();
      action();
    });
}

/** A sheet with answers to choose from, besides Cancel. */
export function Question({ title, text, answers, close }: QuestionProps): JSX.Element {
  return (
    <Sheet title={title} onClose={close}>
      {text && <p>{text}</p>}
      <div class="buttons">
        <button class="button" onClick={close}>
          {t('question.cancel')}
        </button>
        {answers.map(([label, onClick]) => (
          <button key={label} class="button primary" onClick={closeAnd(close, onClick)}>
            {label}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
