import { variantName } from '../../../chess/notation/words';
import { ratingText } from '../../../chess/score/rating';
import type { LiveGame, Player, Terms, TimeControl } from '../../../platform/api/generated';
import { failureText } from '../../../ui/failure';
import { catalog, t } from '../../../ui/i18n';
import type { Connection } from './connection';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

export function reconnectingText({ refusal }: Connection, hasMoveToSend = false): string {
  const reconnecting = text(hasMoveToSend ? 'reconnecting.move' : 'reconnecting');
  return refusal.value ? `${failureText(refusal.value)} ${reconnecting}` : reconnecting;
}

export function playerText(player: Player | undefined): string {
  return `${player?.name ?? t('game.guest')} ${ratingText(player ?? {})}`.trim();
}

export function timeText({ initial, increment }: TimeControl): string {
  const minutes = Math.round(initial / 6) / 10;
  return increment > 0 ? `${minutes}+${increment}` : t('start.minutes', { minutes });
}

export function countdownText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What is left of a daily game's turn, given in milliseconds. */
export function leftText(left: number): string {
  const minutes = Math.max(0, Math.floor(left / 60_000));
  if (minutes < 60) return text('left.minutes', { minutes });
  const hours = Math.round(minutes / 60);
  return hours < 48 ? text('left.hours', { hours }) : text('left.days', { days: Math.floor(hours / 24) });
}

export function waitingText({ challenged }: LiveGame): string {
  return challenged ? text('waitingFor', { name: challenged.name }) : text('status.open');
}

/** The rule set, the clock and whether it is rated. */
export function termsText({ variant, clock, daily, rated }: Terms & Pick<LiveGame, 'daily'>): string {
  const time = daily ? text('daily.terms', { days: daily.days }) : clock && timeText(clock);
  return [variantName(variant), time, rated && text('rated')].filter(Boolean).join(' · ');
}
