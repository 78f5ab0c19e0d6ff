import type { Person } from '../../../chess/frame/wording';
import { changeText, ratingText } from '../../../chess/score/rating';
import type { Color } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import type { LiveController } from './controller';
import { leftText, text } from './text';

export function person({ live, saying, ownSide, clock, state }: LiveController, color: Color): Person {
  const [{ players, status, daily }, said] = [live.value, saying.value];
  const [player, isOwn] = [players[color], color === ownSide.value];
  if (!player) return { name: text('seat.empty') };
  const isAway = !player.here && !isOwn && status !== 'called-off';
  // A move that has yet to be sent is still on the player's time.
  const left = daily?.turn === color && !state.outcome.value && leftText(clock.dailyLeft.value);
  return {
    name: player.name ?? t(isOwn ? 'game.you' : 'game.guest'),
    note: [`${ratingText(player)} ${changeText(player)}`.trim(), isAway && text('away'), left]
      .filter(Boolean)
      .join(' · '),
    says: said?.by === color ? text(`phrase.${said.phrase}`) : undefined,
  };
}

/** Why the teacher or the server called the game off. A forfeit is worded as any other ending is. */
export function rulingText({ live }: LiveController): string | undefined {
  const { ruling, left } = live.value;
  if (left?.no_show) return text('noShow');
  return !ruling || ruling === 'white-forfeits' || ruling === 'black-forfeits' ? undefined : text(`ruling.${ruling}`);
}
