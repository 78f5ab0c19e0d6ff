import { effect, signal } from '@preact/signals';
import { settings } from '../settings/settings';
import type english from './en.json';
import { format, type Values } from './format';
import { preferredLanguage, type Language } from './languages';

export type MessageKey = keyof typeof english;
type Messages = Record<MessageKey, string>;

const loaders: Record<Language, () => Promise<{ default: Messages }>> = {
  en: () => import('./en.json'),
  km: () => import('./km.json'),
  th: () => import('./th.json'),
};

const loaded = signal<{ language: Language; messages?: Messages }>({ language: 'en' });

/** The language on the screen. */
export function language(): Language {
  return loaded.value.language;
}

export function t(key: MessageKey, values: Values = {}): string {
  return format(loaded.value.messages?.[key] ?? key, language(), values);
}

function wanted(): Language {
  return settings.value.language ?? preferredLanguage(navigator.languages);
}

async function load(language: Language): Promise<void> {
  const messages = (await loaders[language]()).default;
  if (language !== wanted()) return;
  loaded.value = { language, messages };
  document.documentElement.lang = language;
  document.title = t('app.title');
}

/** Loads the chosen language, and another whenever the choice changes. */
export async function followLanguage(): Promise<void> {
  await load(wanted());
  effect(() => {
    if (wanted() !== loaded.peek().language) load(wanted()).catch(console.error);
  });
}
