import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from '../../data/settings';

export type Values = Record<string, string | number>;

const compiled = new Map<string, IntlMessageFormat>();

/** Fills in a message in ICU MessageFormat. */
export function format(message: string, language: Language, values: Values): string {
  if (!message.includes('{')) return message;
  const key = language + message;
  const formatter = compiled.get(key) ?? new IntlMessageFormat(message, language);
  compiled.set(key, formatter);
  return String(formatter.format(values));
}
