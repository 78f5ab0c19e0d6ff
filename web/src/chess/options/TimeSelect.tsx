import type { JSX } from 'preact';
import { incrementOptions, minuteOptions } from '../../data/choices';
import { t } from '../../ui/i18n';
import './options.css';

interface Props {
  label: string;
  /** Whether it is the seconds added for each move, rather than the minutes to begin with. */
  isIncrement?: boolean;
  value: number;
  onChange: (amount: number) => void;
}

export function TimeSelect({ label, isIncrement, value, onChange }: Props): JSX.Element {
  return (
    <label class="grow">
      <small>{label}</small>
      <select class="field" value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {(isIncrement ? incrementOptions : minuteOptions).map((amount) => (
          <option key={amount} value={amount}>
            {isIncrement ? `+${t('start.seconds', { seconds: amount })}` : t('start.minutes', { minutes: amount })}
          </option>
        ))}
      </select>
    </label>
  );
}
