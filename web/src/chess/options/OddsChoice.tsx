import type { JSX } from 'preact';
import { choices, choose } from '../../data/choices';
import { oddsRoles } from '../../data/games/saved';
import { colors } from '../../platform/rules';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { Switch } from '../../ui/Switch';
import { PieceImage } from '../pieces/PieceImage';
import './options.css';

/** The piece that the stronger of two friends plays without. */
export function OddsChoice(): JSX.Element {
  const { odds, oddsGiver, family } = choices.value;
  const pieces = oddsRoles.map((value) => ({
    value,
    label: (
      <span class="beside">
        <PieceImage family={family} color={oddsGiver} shape={value} size={26} />
        {t(`local.${value}`, { family })}
      </span>
    ),
  }));
  return (
    <>
      <Switch
        label={t('start.odds')}
        about={t('start.odds.about')}
        on={odds !== 'none'}
        onChange={(on) => choose({ odds: on ? 'knight' : 'none' })}
      />
      {odds !== 'none' && (
        <div class="odds">
          <Choice
            label={t('start.odds.giver')}
            value={oddsGiver}
            options={colors.map((value) => ({ value, label: t('start.odds.gives', { color: t(`color.${value}`) }) }))}
            onChange={(oddsGiver) => choose({ oddsGiver })}
          />
          <Choice label={t('start.odds.piece')} value={odds} options={pieces} onChange={(odds) => choose({ odds })} />
        </div>
      )}
    </>
  );
}
