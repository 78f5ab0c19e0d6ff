import type { JSX } from 'preact';
import { pieceImage, pieceSetOf } from '../board/pieces';
import { t } from '../i18n';
import { families } from '../rules';
import { Choice } from '../ui/Choice';
import { choices, choose } from './choices';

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
