import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { settings, type Notation } from '../../data/settings';
import type { GameRecord, MoveView } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { readTyped } from './MoveText';

const examples: Partial<Record<Notation, string>> = {
  monograms: 'e4, KTd2, b1d2',
  thai: 'จ4, ม-ง2, มข1-ง2',
  khmer: 'ង៤, ខ១ឃ២',
};

interface Props {
  record: GameRecord;
  /** It may already hold the key that opened the form. */
  text: Signal<string>;
  /** The move can be written, but not yet played. */
  mustWait?: boolean;
  onMove: (move: MoveView) => void;
}

export function TypeMove({ record, text, mustWait, onMove }: Props): JSX.Element {
  const refusal = useSignal('');
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.setSelectionRange(text.peek().length, text.peek().length);
    return () => void (text.value = '');
  }, [text]);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (mustWait) return;
    const reading = readTyped(record, text.value);
    if ('move' in reading) onMove(reading.move);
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
        <button class="button primary" disabled={mustWait}>
          {t('game.typeMove.play')}
        </button>
      </div>
      <p role="alert">{refusal.value}</p>
    </form>
  );
}
