import { gameWords } from '../../../chess/notation/words';
import { choices } from '../../../data/choices';
import { catalog } from '../../../ui/i18n';
import type { Values } from '../../../ui/i18n/format';

const message = catalog(import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }));

/** A message in the words of the chosen game. */
export function text(key: string, values?: Values): string {
  return message(key, { ...gameWords(choices.value.family), ...values });
}
