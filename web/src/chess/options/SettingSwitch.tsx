import type { JSX } from 'preact';
import { changeSettings, settings } from '../../data/settings';
import { t, type MessageKey } from '../../ui/i18n';
import { Switch } from '../../ui/Switch';

const labels = {
  chequered: 'settings.chequered',
  coordinates: 'settings.coordinates',
  sound: 'settings.sound',
  confirmMove: 'settings.confirmMove',
  coach: 'settings.coach',
  warnings: 'settings.warnings',
  faceToFace: 'start.faceToFace',
} satisfies Record<string, MessageKey>;

export function SettingSwitch({ name, about }: { name: keyof typeof labels; about?: string }): JSX.Element {
  return (
    <Switch
      label={t(labels[name])}
      about={about}
      on={settings.value[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
}
