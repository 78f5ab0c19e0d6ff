import type { JSX } from 'preact';
import { isBeginner } from '../../data/beginner';
import { changeSettings } from '../../data/settings';
import { t } from '../../ui/i18n';
import { Switch } from '../../ui/Switch';

export function HelpSwitch(): JSX.Element {
  return (
    <Switch
      label={t('settings.pieceHelp')}
      on={isBeginner.value}
      onChange={(on) => changeSettings({ pieceHelp: on })}
    />
  );
}
