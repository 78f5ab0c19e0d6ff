export const languageNames = { km: 'ខ្មែរ', th: 'ไทย', en: 'English' };

export type Language = keyof typeof languageNames;

export const languages = Object.keys(languageNames) as Language[];

/** The first of the browser's languages that we have. */
export function preferredLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => languages.find((language) => tag.toLowerCase().split('-')[0] === language));
  return known.find(Boolean) ?? 'en';
}
