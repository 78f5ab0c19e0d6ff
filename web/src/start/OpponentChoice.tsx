import type { JSX } from 'preact';
import { t } from '../i18n';
import { Choice } from '../ui/Choice';
import { Icon } from '../ui/Icon';
import { choices, choose } from './choices';

export function OpponentChoice(): JSX.Element {
  const opponents = (['computer', 'friend'] as const).map((value) => ({
    value,
    label: (
      <span class="beside">
        <Icon name={value === 'computer' ? 'chip' : 'people'} />
        {t(`start.${value}`)}
      </span>
    ),
  }));
  return (
    <Choice
      label={t('start.opponent')}
      value={choices.value.opponent}
      options={opponents}
      onChange={(opponent) => choose({ opponent })}
    />
  );
}
