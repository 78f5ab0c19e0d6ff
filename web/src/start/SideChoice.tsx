import type { JSX } from 'preact';
import { PieceImage } from '../board/PieceImage';
import { t } from '../i18n';
import { colors } from '../rules';
import type { Family } from '../rules/types';
import { Choice } from '../ui/Choice';
import type { Choices } from './choices';

interface Props {
  family: Family;
  value: Choices['side'];
  onChange: (side: Choices['side']) => void;
}

export function SideChoice({ family, ...choice }: Props): JSX.Element {
  const sides = colors.map((value) => ({
    value,
    label: (
      <span class="beside">
        <PieceImage family={family} color={value} shape="king" size={26} />
        {t(`color.${value}`)}
      </span>
    ),
  }));
  return (
    <Choice label={t('start.side')} options={[...sides, { value: 'random', label: t('start.random') }]} {...choice} />
  );
}
