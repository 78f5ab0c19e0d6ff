/**
 * The part of ICU MessageFormat that the messages use: `{name}`, `number`, `plural` and `select`. A whole library would
 * be a sixth of the first script. A test holds every message to what `intl-messageformat` makes of it.
 */
import type { Language } from '../../data/settings';

export type Values = Record<string, string | number>;

const numberFormats: Partial<Record<Language, Intl.NumberFormat>> = {};
const pluralRules: Partial<Record<string, Intl.PluralRules>> = {};

function figures(value: string | number, language: Language): string {
  return (numberFormats[language] ??= new Intl.NumberFormat(language)).format(Number(value));
}

/** The text in turns: outside the outermost braces, and inside them. */
function split(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const piece of text.split(/([{}])/)) {
    const isEdge = piece === '{' ? depth++ === 0 : piece === '}' && --depth === 0;
    parts.push(isEdge ? '' : `${parts.pop() ?? ''}${piece}`);
  }
  return parts;
}

function fill(argument: string, language: Language, values: Values): string {
  const [, name = '', kind, rest = ''] = /^\s*(\w+)\s*(?:,\s*(\w+)\s*,?)?(.*)/s.exec(argument) ?? [];
  const value = values[name] ?? '';
  if (!kind) return String(value);
  if (kind === 'number') return figures(value, language);
  const cases = split(rest).map((part, index) => (index % 2 ? part : part.trim()));
  const pick = (key: string): string | undefined => cases.find((_, index) => index % 2 && cases[index - 1] === key);
  if (kind === 'select') return format(pick(String(value)) ?? pick('other') ?? '', language, values);
  const type = kind === 'plural' ? 'cardinal' : 'ordinal';
  const category = (pluralRules[language + type] ??= new Intl.PluralRules(language, { type })).select(Number(value));
  return format(pick(`=${value}`) ?? pick(category) ?? pick('other') ?? '', language, values, figures(value, language));
}

/** Fills in a message. Inside a plural, `#` stands for `count`. */
export function format(message: string, language: Language, values: Values, count = '#'): string {
  const parts = split(message);
  return parts.map((part, index) => (index % 2 ? fill(part, language, values) : part.replaceAll('#', count))).join('');
}
