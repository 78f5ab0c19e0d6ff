import type { JSX } from 'preact';
import { HelpSwitch } from '../../chess/options/HelpSwitch';
import { PieceChoice } from '../../chess/options/PieceChoice';
import { SettingSwitch } from '../../chess/options/SettingSwitch';
import { choices } from '../../data/choices';
import { changeSettings, settings } from '../../data/settings';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { LanguageChoice } from '../../ui/LanguageChoice';
import { paths } from '../../ui/route';
import { RowLink } from '../../ui/RowLink';
import { Backup } from './Backup';
import { NotationChoice } from './NotationChoice';

export function SettingsScreen(): JSX.Element {
  return (
    <>
      <h1>{t('nav.settings')}</h1>
      <div class="rows card">
        <RowLink href={paths.players} icon="people" label={t('player.all')} about={t('player.all.about')} />
        <RowLink href={paths.keep} icon="download" label={t('keep.title')} />
      </div>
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
      <div class="card">
        <RowLink href={paths.awards} icon="star" label={t('settings.prizes')} about={t('settings.prizes.about')} />
      </div>
      <NotationChoice family={choices.value.family} />
      <div class="rows card">
        <SettingSwitch name="chequered" />
        <SettingSwitch name="coordinates" />
        <SettingSwitch name="sound" />
        <SettingSwitch name="confirmMove" />
        <HelpSwitch />
        <SettingSwitch name="warnings" />
        <SettingSwitch name="coach" />
      </div>
      <Backup />
      <p class="fine">{t('settings.about')}</p>
    </>
  );
}
