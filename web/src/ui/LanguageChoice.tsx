import type { JSX } from 'preact';
import { changeSettings, languages } from '../data/settings';
import { Alert } from './Alert';
import { Choice } from './Choice';
import { language, loadMessages, missingLanguage, t } from './i18n';
import { downloadFailures, languageNames } from './i18n/languages';

function retry(): void {
  loadMessages().catch(console.error);
}

/** Says that the chosen language could not be fetched, in that language and in the one on the screen. */
export function LanguageWarning(): JSX.Element | undefined {
  const missing = missingLanguage();
  return (
    missing && (
      <Alert>
        <span lang={missing}>{downloadFailures[missing]}</span> {t('app.languageFailed')}
        <button class="link" onClick={retry}>
          {t('common.retry')}
        </button>
      </Alert>
    )
  );
}

export function LanguageChoice({ look }: { look?: 'quiet' }): JSX.Element {
  return (
    <Choice
      label={t('settings.language')}
      look={look ?? 'titled'}
      value={language()}
      options={languages.map((value) => ({
        value,
        label: (
          <span class="language-name" lang={value}>
            {languageNames[value]}
          </span>
        ),
      }))}
      onChange={(language) => (language === missingLanguage() ? retry() : changeSettings({ language }))}
    />
  );
}
