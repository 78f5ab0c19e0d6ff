import type { Person } from '../../../chess/frame/wording';
import { stepName } from '../../../chess/notation/words';
import type { SavedGame } from '../../../data/games/saved';
import type { Color } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';

export function person({ opponent, player }: SavedGame, color: Color): Person {
  if (opponent.kind === 'friend') return { name: t(`color.${color}`) };
  if (opponent.kind === 'live')
    return { name: opponent.names[color] ?? t(color === player ? 'game.you' : 'game.guest') };
  if (color === player) return { name: t('game.you') };
  return { name: stepName(opponent.step), note: !opponent.ranked && t('game.unranked') };
}
