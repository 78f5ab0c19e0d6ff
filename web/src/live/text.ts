import { catalog, t } from '../i18n';
import { variantName } from '../i18n/words';
import { failureText, type Failure } from '../server/request';
import type english from './messages/en.json';
import type { LiveGame, Player, TimeControl } from './protocol';

export const text = catalog<keyof typeof english>(import.meta.glob('./messages/*.json', { import: 'default' }));

const explained = ['seat-taken', 'too-many-games'] as const;

export function explain(failure: Failure): string {
  const code = explained.find((known) => known === failure.code);
  return code ? text(`problem.${code}`) : failureText(failure);
}

/** In two halves, which are easier to read out and to copy. */
export function codeText(code: string): string {
  const plain = code.replace(/[^a-z\d]/gi, '').toUpperCase();
  return `${plain.slice(0, plain.length / 2)} ${plain.slice(plain.length / 2)}`;
}

export function ratingText({ rating, provisional }: Pick<Player, 'rating' | 'provisional'>): string {
  return rating === undefined ? '' : `${Math.round(rating)}${provisional ? '?' : ''}`;
}

export function changeText({ change }: Player): string {
  return change === undefined ? '' : `${change < 0 ? '−' : '+'}${Math.abs(Math.round(change))}`;
}

export function playerText(player: Player | undefined): string {
  return `${player?.name ?? t('game.guest')} ${ratingText(player ?? {})}`.trim();
}

function timeText({ initial, increment }: TimeControl): string {
  const minutes = Math.round(initial / 6) / 10;
  return increment > 0 ? `${minutes}+${increment}` : t('start.minutes', { minutes });
}

/** The rule set, the clock and whether it is rated. */
export function termsText({ variant, clock, rated }: LiveGame): string {
  return [variantName(variant), clock && timeText(clock), rated && text('rated')].filter(Boolean).join(' · ');
}
