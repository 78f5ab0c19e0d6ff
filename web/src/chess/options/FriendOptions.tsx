import type { ComponentChildren, JSX } from 'preact';
import { choices, choose } from '../../data/choices';
import { t } from '../../ui/i18n';
import { Switch } from '../../ui/Switch';
import { SettingSwitch } from './SettingSwitch';
import { Times } from './Times';
import { TimeSelect } from './TimeSelect';

interface TimeProps {
  label: string;
  field: 'whiteMinutes' | 'blackMinutes' | 'incrementSeconds';
}

function Time({ label, field }: TimeProps): JSX.Element {
  const isIncrement = field === 'incrementSeconds';
  const change = (amount: number): void => {
    // Equal times stay equal until Black's is set apart.
    const bothFollow = field === 'whiteMinutes' && choices.value.whiteMinutes === choices.value.blackMinutes;
    choose(bothFollow ? { whiteMinutes: amount, blackMinutes: amount } : { [field]: amount });
  };
  return <TimeSelect label={label} isIncrement={isIncrement} value={choices.value[field]} onChange={change} />;
}

/** `children` are further rows. */
export function FriendOptions({ children }: { children?: ComponentChildren }): JSX.Element {
  const { clock } = choices.value;
  return (
    <div class="rows card">
      <SettingSwitch name="faceToFace" about={t('start.faceToFace.about')} />
      <Switch label={t('start.clock')} on={clock} onChange={(clock) => choose({ clock })} />
      <Times isOn={clock}>
        <Time label={t('color.white')} field="whiteMinutes" />
        <Time label={t('color.black')} field="blackMinutes" />
        <Time label={t('start.increment')} field="incrementSeconds" />
      </Times>
      {children}
    </div>
  );
}
