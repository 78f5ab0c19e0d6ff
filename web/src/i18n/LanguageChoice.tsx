import type { JSX } from 'preact';
import { language, t } from '.';
import { changeSettings } from '../settings/settings';
import { Choice } from '../ui/Choice';
import { languageNames, languages } from './languages';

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
