import type { JSX } from 'preact';
import type { Choices } from '../../data/choices';
import { colors } from '../../platform/rules';
import type { Family } from '../../platform/rules/types';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { PieceImage } from '../pieces/PieceImage';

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
