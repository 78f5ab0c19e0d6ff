import { languages, type Language } from '../../data/settings';

export const languageNames: Record<Language, string> = { km: 'ខ្មែរ', th: 'ไทย', en: 'English' };

/** The first of the browser's languages that we have. */
export function preferredLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => languages.find((language) => tag.toLowerCase().split('-')[0] === language));
  return known.find(Boolean) ?? 'en';
}
