/** What reviews have found in a player's games. */
import { databaseStore } from '../../platform/storage/database';
import { fingerprint } from '../../platform/storage/fingerprint';
import { collectionOf } from '../collection/collection';
import type { SavedGame } from '../games/saved';
import type { Owner } from '../owner';
import { joinReviews, REVIEW_FORMAT, SavedReview, slipKey, type Slip } from './saved';

export const reviewsOf = collectionOf<SavedReview>({
  name: 'reviews',
  version: REVIEW_FORMAT,
  schema: SavedReview,
  store: databaseStore('reviews'),
  join: joinReviews,
});

function markOf({ record }: SavedGame): string {
  return fingerprint(record.actions.join(' '));
}

export function hasReview(game: SavedGame): boolean {
  const reviews = reviewsOf();
  const known = reviews.items.value.get(game.id);
  // One that this release cannot read is left as it is.
  return known ? known.records.includes(markOf(game)) : reviews.unreadable.value.has(game.id);
}

export async function keepReview(whose: Owner, game: SavedGame, slips: Slip[]): Promise<void> {
  const reviews = reviewsOf(whose);
  await reviews.load();
  if (reviews.unreadable.peek().has(game.id)) return;
  const [{ id, createdAt: playedAt }, { variant, automatic }] = [game, game.record];
  const found: SavedReview = { version: 1, id, playedAt, variant, automatic, records: [markOf(game)], slips };
  const known = reviews.items.peek().get(id);
  const joined = joinReviews(known ?? found, found);
  if (joined !== known) reviews.save(id, joined);
}

export function noteDrill(id: string, slip: Slip, result: 'right' | 'wrong', time = Date.now()): void {
  const review = reviewsOf().items.peek().get(id);
  const noted = (one: Slip): Slip =>
    slipKey(one) === slipKey(slip) ? { ...one, [result]: [...one[result], time] } : one;
  if (review) reviewsOf().save(id, { ...review, slips: review.slips.map(noted) });
}
