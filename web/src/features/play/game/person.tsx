import type { Person } from '../../../chess/frame/wording';
import { Creature } from '../../../chess/opponents/Creature';
import { opponentName } from '../../../chess/opponents/creatures';
import { Stars } from '../../../chess/opponents/Stars';
import type { SavedGame } from '../../../data/games/saved';
import { starsAtStake } from '../../../data/journey/results';
import { rungOf } from '../../../data/journey/rungs';
import type { Color } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';

export function person({ opponent, player, record, outcome }: SavedGame, color: Color): Person {
  if (opponent.kind === 'friend') return { name: t(`color.${color}`) };
  if (opponent.kind === 'live')
    return { name: opponent.names[color] ?? t(color === player ? 'game.you' : 'game.guest') };
  if (color === player) {
    const hasStars = !record.fen && (!outcome || outcome.winner === player);
    return { name: t('game.you'), note: hasStars && <Stars count={starsAtStake(opponent)} /> };
  }
  const rung = rungOf(opponent);
  return {
    name: opponentName(rung),
    note: opponent.ranked && opponent.level ? t(`level.${opponent.level}`) : t('game.unranked'),
    picture: <Creature rung={rung} size={34} />,
  };
}
