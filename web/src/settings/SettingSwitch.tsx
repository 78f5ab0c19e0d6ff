import type { JSX } from 'preact';
import { t, type MessageKey } from '../i18n';
import { Switch } from '../ui/Switch';
import { changeSettings, settings } from './settings';

const labels = {
  chequered: 'settings.chequered',
  coordinates: 'settings.coordinates',
  sound: 'settings.sound',
  confirmMove: 'settings.confirmMove',
  coach: 'settings.coach',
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
