import type { JSX } from 'preact';
import { MoveText } from '../../chess/notation/MoveText';
import { changeSettings, notations, settings } from '../../data/settings';
import { viewGame } from '../../platform/rules';
import type { Family } from '../../platform/rules/types';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';

export function NotationChoice({ family }: { family: Family }): JSX.Element {
  const [example] = viewGame({ variant: 'makruk', actions: ['b1d2'] }).turns;
  const options = notations.map((value) => ({
    value,
    label: (
      <>
        <small>{t(`settings.notation.${value}`)}</small>
        <span>{example && <MoveText move={example.move} family={family} notation={value} />}</span>
      </>
    ),
  }));
  return (
    <div class="notations">
      <Choice
        label={t('settings.notation')}
        look="titled"
        value={settings.value.notation}
        options={options}
        onChange={(notation) => changeSettings({ notation })}
      />
    </div>
  );
}
