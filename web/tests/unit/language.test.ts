import { expect, test, vi } from 'vitest';
import { changeSettings } from '../../src/data/settings';
import { followLanguage, language, loadMessages, missingLanguage, t } from '../../src/ui/i18n';

const fetchFile = fetch;
let unreachable = /km\.json/;
vi.stubGlobal('fetch', (address: string) =>
  unreachable.test(address) ? Promise.resolve(Response.json({}, { status: 503 })) : fetchFile(address),
);
vi.spyOn(console, 'warn').mockReturnValue();

test('a language that cannot be fetched is named, keeps no part from opening, and can be tried again', async () => {
  changeSettings({ language: 'km' });
  await followLanguage((message) => message);
  expect([t('common.retry'), missingLanguage()]).toEqual(['Try again', 'km']);

  const { text } = await import('../../src/features/study/analysis/text');
  await loadMessages();
  expect([text('title'), missingLanguage()]).toEqual(['Analysis board', 'km']);

  changeSettings({ language: 'en' });
  await expect.poll(missingLanguage, { timeout: 60_000 }).toBeUndefined();

  // One part's file is enough to fail, so that no screen is left without words.
  unreachable = /analysis.*th\.json/;
  changeSettings({ language: 'th' });
  await expect.poll(missingLanguage, { timeout: 60_000 }).toBe('th');
  expect(language()).toBe('en');
  unreachable = /^$/;
  await loadMessages();
  expect([t('common.retry'), missingLanguage()]).toEqual(['ลองใหม่', undefined]);
  expect(text('title')).toMatch(/\p{Script=Thai}/u);
});
