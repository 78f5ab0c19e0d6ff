import { catalog } from '../i18n';
import type { Values } from '../i18n/format';
import { gameWords } from '../i18n/words';
import { choices } from '../start/choices';
import type { TextKey } from './model';

const message = catalog<TextKey>(import.meta.glob('./messages/*.json', { import: 'default' }));

/** A message in the words of the chosen game. */
export function text(key: TextKey, values?: Values): string {
  return message(key, { ...gameWords(choices.value.family), ...values });
}
