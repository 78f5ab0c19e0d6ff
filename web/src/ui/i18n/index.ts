import { effect, signal } from '@preact/signals';
import { settings, type Language } from '../../data/settings';
import type english from './en.json';
import { format, type Values } from './format';
import { preferredLanguage } from './languages';

export type MessageKey = keyof typeof english;

type Messages = Partial<Record<string, string>>;
/** What `import.meta.glob` makes of a folder with a file for each language. */
type Files = Record<string, () => Promise<unknown>>;

const catalogs: { files: Files; loaded: Partial<Record<Language, Messages>> }[] = [];
const shown = signal<Language>('en');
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

export const t = catalog<MessageKey>(import.meta.glob('./*.json', { import: 'default' }));

function wanted(): Language {
  return settings.value.language ?? preferredLanguage(navigator.languages);
}

/** Fetches what is missing of the chosen language for every part that has been imported, and then shows it. */
export async function loadMessages(): Promise<void> {
  const chosen = wanted();
  await Promise.all(
    catalogs.map(async ({ files, loaded }) => {
      const [, fetchFile] = Object.entries(files).find(([path]) => path.endsWith(`/${chosen}.json`)) ?? [];
      loaded[chosen] ??= ((await fetchFile?.()) ?? {}) as Messages;
    }),
  );
  if (chosen !== wanted() || catalogs.some(({ loaded }) => !loaded[chosen])) return loadMessages();
  shown.value = document.documentElement.lang = chosen;
  document.title = t('app.title');
}

/** Loads the chosen language, and another whenever the choice changes. Every message passes through `rewriter`. */
export async function followLanguage(rewriter: typeof rewrite): Promise<void> {
  rewrite = rewriter;
  await loadMessages();
  effect(() => {
    if (wanted() !== shown.peek()) loadMessages().catch(console.error);
  });
}
