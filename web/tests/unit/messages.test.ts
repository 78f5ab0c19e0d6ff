import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import guideEn from '../../src/features/learn/guide/messages/en.json';
import { topics } from '../../src/features/learn/guide/topics';
import { format } from '../../src/ui/i18n/format';
import { preferredLanguage } from '../../src/ui/i18n/languages';

type Messages = Record<string, string>;

const scripts = { km: /\p{Script=Khmer}/u, th: /\p{Script=Thai}/u };
const argumentsOf = (message = '') =>
  [...message.matchAll(/(?<!(?:ouk|other) )\{(\w+)[,}]/g)].map(([, name = '']) => name);
const gameWords = ['family', 'game', 'king', 'queen', 'bishop', 'knight', 'rook', 'pawn', 'promoted'];
/** The parts whose every message is given the chosen game's words. */
const followGame = /guide|lessons/;

const files = import.meta.glob<Messages>('../../src/**/{en,km,th}.json', { import: 'default', eager: true });
const parts = Object.keys(files).flatMap((path) => /src\/(.*)\/en\.json$/.exec(path)?.[1] ?? []);
const messagesOf = (part: string, language: string) => files[`../../src/${part}/${language}.json`] ?? {};

describe.each(parts.flatMap((part) => (['km', 'th'] as const).map((language) => [language, part] as const)))(
  '%s, %s',
  (language, part) => {
    const [english, translated] = [messagesOf(part, 'en'), messagesOf(part, language)];

    test('has every message and no other', () => {
      expect(Object.keys(translated)).toEqual(Object.keys(english));
    });

    test('formats every message with the values that English is given', () => {
      for (const [key, message] of Object.entries(translated)) {
        const names = [...(followGame.test(part) ? gameWords : []), ...argumentsOf(english[key])];
        const values = Object.fromEntries(names.map((name) => [name, 2]));
        expect(new IntlMessageFormat(message, language).format(values), key).not.toBe('');
        expect(new IntlMessageFormat(english[key] ?? '', 'en').format(values), key).not.toBe('');
      }
    });

    test('leaves no word in English', () => {
      const hasWords = (message: string) => /[a-z]{3}/i.test(message.replace(/\{\w+\}|Mekong/g, ''));
      const untranslated = Object.values(translated).filter(
        (message) => hasWords(message) && !scripts[language].test(message),
      );
      expect(untranslated).toEqual([]);
    });
  },
);

test.each(['en', 'km', 'th'] as const)('every message in %s is filled in as ICU would', (language) => {
  for (const message of parts.flatMap((part) => Object.values(messagesOf(part, language)))) {
    const reference = new IntlMessageFormat(message, language);
    const cases = message.includes('select,') ? (message.match(/[\w-]+(?= \{)/g) ?? []) : [];
    const counted = [...message.matchAll(/\{(\w+), *(?:number|plural|selectordinal)/g)].map(([, name]) => name);
    for (const value of message.includes('{') ? [0, 1, 2, 3, 1234.5, '{a} #', ...cases] : [0]) {
      const names = [...message.matchAll(/\{(\w+)[,}]/g)].map(([, name = '']) => name);
      const values = Object.fromEntries(
        names.map((name) => [name, typeof value === 'string' && counted.includes(name) ? 7 : value]),
      );
      expect(format(message, language, values)).toBe(String(reference.format(values)));
    }
  }
});

test('the guide has words for every topic and point, and none to spare', () => {
  const keys = topics.flatMap(({ id, points }) => [
    `${id}.title`,
    `${id}.summary`,
    ...points.flatMap((point) => [`${id}.${point.id}.title`, `${id}.${point.id}.text`]),
  ]);
  const sources = import.meta.glob<string>('../../src/features/learn/**/*.{ts,tsx}', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const code = Object.values(sources).join();
  const labels = code.match(/(?<=text\(')label\.\w+/g) ?? [];
  expect(new Set(Object.keys(guideEn))).toEqual(new Set([...keys, ...labels]));
});

test('the language is the first of the browser’s that we have', () => {
  expect(preferredLanguage(['fr-FR', 'km-KH', 'en'])).toBe('km');
  expect(preferredLanguage(['TH'])).toBe('th');
  expect(preferredLanguage(['kmr'])).toBe('en');
});
