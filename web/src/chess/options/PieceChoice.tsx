import type { JSX } from 'preact';
import { changeSettings, settings } from '../../data/settings';
import type { Family } from '../../platform/rules/types';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { pieceImage, pieceSetOf } from '../pieces/sets';

export function PieceChoice({ family }: { family: Family }): JSX.Element {
  // A set that stars have unlocked stands here while it is in use.
  const sets = new Set(['auto', 'khmer', 'thai', 'chess', settings.value.pieces] as const);
  const options = [...sets].map((value) => ({
    value,
    label: (
      <>
        <img
          src={pieceImage(value === 'auto' ? pieceSetOf[family] : value, 'white', 'king')}
          alt=""
          width={36}
          height={36}
        />
        {t(`settings.pieces.${value}`)}
      </>
    ),
  }));
  return (
    <Choice
      label={t('settings.pieces')}
      look="titled"
      value={settings.value.pieces}
      options={options}
      onChange={(pieces) => changeSettings({ pieces })}
    />
  );
}
