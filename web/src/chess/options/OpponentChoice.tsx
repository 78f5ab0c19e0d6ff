import type { JSX } from 'preact';
import { choices, choose } from '../../data/choices';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';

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
