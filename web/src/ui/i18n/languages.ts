import { languages, type Language } from '../../data/settings';

export const languageNames: Record<Language, string> = { km: 'ខ្មែរ', th: 'ไทย', en: 'English' };

/** These cannot be messages, since they are for when the messages are missing. */
export const downloadFailures: Record<Language, string> = {
  km: 'ទាញយកភាសាខ្មែរមិនបានទេ។ សូមពិនិត្យអ៊ីនធឺណិត រួចសាកម្តងទៀត។',
  th: 'ดาวน์โหลดภาษาไทยไม่ได้ ตรวจสอบอินเทอร์เน็ตแล้วลองใหม่',
  en: 'English could not be downloaded. Check the connection, then try again.',
};

/** The first of the browser's languages that we have. */
export function preferredLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => languages.find((language) => tag.toLowerCase().split('-')[0] === language));
  return known.find(Boolean) ?? 'en';
}
