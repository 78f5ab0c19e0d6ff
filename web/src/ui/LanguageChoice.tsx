import type { JSX } from 'preact';
import { changeSettings, languages } from '../data/settings';
import { Choice } from './Choice';
import { language, t } from './i18n';
import { languageNames } from './i18n/languages';

export function LanguageChoice({ look }: { look?: 'quiet' }): JSX.Element {
  return (
    <Choice
      label={t('settings.language')}
      look={look ?? 'titled'}
      value={language()}
      options={languages.map((value) => ({ value, label: <span lang={value}>{languageNames[value]}</span> }))}
      onChange={(language) => changeSettings({ language })}
    />
  );
}
