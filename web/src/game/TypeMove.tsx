import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { readTyped } from '../notation/MoveText';
import type { Notation } from '../notation/write';
import { settings } from '../settings/settings';
import type { Table } from './table';

const examples: Partial<Record<Notation, string>> = {
  monograms: 'e4, KTd2, b1d2',
  thai: 'จ4, ม-ง2, มข1-ง2',
  khmer: 'ង៤, ខ១ឃ២',
};

/** `text` may already hold the key that opened the form. */
export function TypeMove({ table, text }: { table: Table; text: Signal<string> }): JSX.Element {
  const refusal = useSignal('');
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.setSelectionRange(text.peek().length, text.peek().length);
    return () => void (text.value = '');
  }, [text]);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (!table.actor.value) return;
    const reading = readTyped(table.record.value, text.value);
    if ('move' in reading) table.propose(reading.move, false);
    else refusal.value = t(`refusal.${reading.refusal}`);
  };
  return (
    <form onSubmit={submit}>
      <div class="typing">
        <input
          ref={field}
          class="field"
          aria-label={t('game.typeMove')}
          placeholder={examples[settings.value.notation] ?? t('game.typeMove.example')}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <button class="button primary" disabled={!table.actor.value}>
          {t('start.play')}
        </button>
      </div>
      <p role="alert">{refusal.value}</p>
    </form>
  );
}
