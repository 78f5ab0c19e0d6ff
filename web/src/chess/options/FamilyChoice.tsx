import type { JSX } from 'preact';
import { choices, choose } from '../../data/choices';
import { families } from '../../platform/rules';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { pieceImage, pieceSetOf } from '../pieces/sets';
import './options.css';

export function FamilyChoice(): JSX.Element {
  const options = families.map((value) => ({
    value,
    label: (
      <span class="family">
        <img src={pieceImage(pieceSetOf[value], 'black', 'knight')} alt="" width={42} height={42} />
        <span>
          {t(`family.${value}`)}
          <small>{t(`family.${value}.about`)}</small>
        </span>
      </span>
    ),
  }));
  return (
    <Choice
      label={t('start.game')}
      look="cards"
      value={choices.value.family}
      options={options}
      onChange={(family) => choose({ family })}
    />
  );
}
