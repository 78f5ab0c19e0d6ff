import type { Player } from '../../platform/api/generated';

export function ratingText({ rating, provisional }: Pick<Player, 'rating' | 'provisional'>): string {
  return rating === undefined ? '' : `${Math.round(rating)}${provisional ? '?' : ''}`;
}

export function changeText({ change }: Player): string {
  return change === undefined ? '' : `${change < 0 ? '−' : '+'}${Math.abs(Math.round(change))}`;
}
