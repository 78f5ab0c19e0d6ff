import type { JSX } from 'preact';
import { t } from '../i18n';
import { MoveText } from '../notation/MoveText';
import { notations } from '../notation/write';
import { viewGame } from '../rules';
import type { Family } from '../rules/types';
import { Choice } from '../ui/Choice';
import { changeSettings, settings } from './settings';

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
