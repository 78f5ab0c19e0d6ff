import { effect, signal, untracked } from '@preact/signals';
import { settings, type Language } from '../../data/settings';
import type english from './en.json';
import { format, type Values } from './format';
import { preferredLanguage } from './languages';

export type MessageKey = keyof typeof english;

type Messages = Partial<Record<string, string>>;
/** The address of each language's file, by its path. They are not imported: a browser never retries a failed import. */
type Files = Record<string, string>;

const catalogs: { files: Files; loaded: Partial<Record<Language, Messages>> }[] = [];
const shown = signal<Language>('en');
const failed = signal<Language | undefined>(undefined);
let imposed: Language | undefined;
let rewrite = (message: string): string => message;

/** The language on the screen. */
export function language(): Language {
  return shown.value;
}

/** The messages of one part of the app. Each part has its own, so that they are fetched only with it. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The caller names its keys.
export function catalog<Key extends string>(files: Files): (key: Key, values?: Values) => string {
  const loaded: Partial<Record<Language, Messages>> = {};
  catalogs.push({ files, loaded });
  return (key, values = {}) => format(rewrite(loaded[language()]?.[key] ?? key), language(), values);
}

export const t = catalog<MessageKey>(import.meta.glob('./*.json', { query: '?url', import: 'default', eager: true }));

/** For a page that has no player, and so no settings. */
export function speakOnly(language: Language): void {
  imposed = language;
}

function wanted(): Language {
  return imposed ?? settings.value.language ?? preferredLanguage(navigator.languages);
}

/** The language that was chosen but could not be fetched. */
export function missingLanguage(): Language | undefined {
  return failed.value === language() ? undefined : failed.value;
}

/** Fetches what is missing of a language for every part that has been imported, also meanwhile. */
async function fetchLanguage(chosen: () => Language): Promise<void> {
  const language = chosen();
  const missing = catalogs.filter(({ loaded }) => !loaded[language]);
  if (missing.length === 0) return;
  await Promise.all(
    missing.map(async ({ files, loaded }) => {
      const [, address = ''] = Object.entries(files).find(([path]) => path.endsWith(`/${language}.json`)) ?? [];
      const response = await fetch(address);
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      loaded[language] = (await response.json()) as Messages;
    }),
  );
  await fetchLanguage(chosen);
}

/** Shows the chosen language, or else keeps to the one on the screen. It fails if some part has neither. */
export async function loadMessages(): Promise<void> {
  failed.value = undefined;
  try {
    await fetchLanguage(wanted);
    shown.value = wanted();
  } catch (error) {
    console.warn(error);
    failed.value = wanted();
    await fetchLanguage(language);
  }
  document.documentElement.lang = language();
}

/** Loads the chosen language, and another whenever the choice changes. Every message passes through `rewriter`. */
export async function followLanguage(rewriter: typeof rewrite): Promise<void> {
  rewrite = rewriter;
  await loadMessages();
  effect(() => {
    if (wanted() !== (failed.peek() ?? shown.peek())) untracked(loadMessages).catch(console.error);
  });
}
