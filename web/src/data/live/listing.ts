/** A daily game against anyone. It is a listed challenge, which the server pairs with the next that matches. */
import type { LiveGame, Seat, Terms } from '../../platform/api/generated';
import type { Answer } from '../../platform/api/request';
import { dailyGames } from './daily';
import { takeSeat } from './seating';
import { guestSecret } from './seats';

export function termsOf({ variant, clock, daily, rated }: LiveGame): Terms {
  return { variant, rated, clock: clock && { initial: clock.initial, increment: clock.increment }, days: daily?.days };
}

export function areSame(one: Terms, other: Terms): boolean {
  const written = ({ variant, rated, clock, days }: Terms): string =>
    [variant, rated, clock?.initial, clock?.increment, days].join();
  return written(one) === written(other);
}

/** A player who has listed the same already gets that seat again. */
export async function listDaily(terms: Terms): Promise<Answer<Seat>> {
  const own = dailyGames.peek().find(({ game }) => game.listed && areSame(termsOf(game), terms));
  if (own) return { ok: true, value: { game: own.game.id, color: own.seat } };
  return takeSeat('games', { ...terms, listed: true, guest: guestSecret() });
}
