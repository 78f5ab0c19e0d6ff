import type { JSX } from 'preact';
import { t } from '../i18n';
import { LanguageChoice } from '../i18n/LanguageChoice';
import { choices } from '../start/choices';
import { Choice } from '../ui/Choice';
import { lazy } from '../ui/lazy';
import { NotationChoice } from './NotationChoice';
import { PieceChoice } from './PieceChoice';
import { SettingSwitch } from './SettingSwitch';
import { changeSettings, settings } from './settings';

const Backup = lazy(async () => (await import('../backup/Backup')).Backup);

export function SettingsScreen(): JSX.Element {
  return (
    <>
      <h1>{t('nav.settings')}</h1>
      <LanguageChoice />
      <Choice
        label={t('settings.theme')}
        look="titled"
        value={settings.value.theme}
        options={(['system', 'light', 'dark'] as const).map((value) => ({
          value,
          label: t(`settings.theme.${value}`),
        }))}
        onChange={(theme) => changeSettings({ theme })}
      />
      <PieceChoice family={choices.value.family} />
      <NotationChoice family={choices.value.family} />
      <div class="rows card">
        <SettingSwitch name="chequered" />
        <SettingSwitch name="coordinates" />
        <SettingSwitch name="sound" />
        <SettingSwitch name="confirmMove" />
        <SettingSwitch name="coach" />
      </div>
      <Backup />
      <p class="fine">{t('settings.about')}</p>
    </>
  );
}
