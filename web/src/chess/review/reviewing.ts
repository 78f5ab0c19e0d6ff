/** Going over a game, and keeping what it shows of the player. */
import type { SavedGame } from '../../data/games/saved';
import { keepReview } from '../../data/reviews/store';
import type { Slip } from '../../data/reviews/saved';
import { owner } from '../../data/owner';
import { sian } from '../../platform/engine/client';
import type { ReviewView } from '../../platform/engine/protocol';
import { viewGame, viewPosition } from '../../platform/rules';
import type { Color, GameRecord } from '../../platform/rules/types';
import { weaknessOf } from './weakness';

/** The costliest of a game that are kept. */
const MOST_SLIPS = 6;
/** A mate that is missed or allowed in a decided game changes no chances, and still counts as a mistake does. */
const LEAST_COST = 0.1;

/** The reviews made since the page was opened, so that coming back to one costs nothing. */
const reviews = new Map<string, ReviewView>();

/** The game's first position of four men or fewer with no pawn. Its tables take a moment, and decide the count. */
function firstEnding(record: GameRecord): GameRecord | undefined {
  const changes = viewGame(record).turns.flatMap(({ move }, ply) => (move.captured || move.promotes ? [ply + 1] : []));
  const positions = [0, ...changes].map((ply) => viewPosition(record, ply));
  const ending = positions.find(({ pieces }) => pieces.length <= 4 && pieces.every(({ role }) => role !== 'pawn'));
  return ending && { variant: record.variant, fen: ending.fen, actions: [] };
}

export function isReviewed(record: GameRecord): boolean {
  return reviews.has(JSON.stringify(record));
}

export async function reviewOf(record: GameRecord): Promise<ReviewView> {
  const key = JSON.stringify(record);
  const review = reviews.get(key) ?? (await sian.ask('review', record, firstEnding(record)));
  reviews.set(key, review);
  return review;
}

/** Whether the game has ended, and one side of it was the player's. */
export function isOwnGame({ outcome, opponent, plies }: SavedGame): boolean {
  return outcome !== undefined && opponent.kind !== 'friend' && plies > 1;
}

/** The share of the point that `mover` gave away with the move at this ply. */
export function costOf({ chances }: Pick<ReviewView, 'chances'>, ply: number, mover: Color): number {
  return ((chances[ply] ?? 0) - (chances[ply + 1] ?? 0)) * (mover === 'white' ? 1 : -1);
}

/** The player's mistakes and blunders that have a plain reason. */
export function slipsIn({ record, player }: SavedGame, { mistakes, chances }: ReviewView): Slip[] {
  const { turns } = viewGame(record);
  const own = mistakes.filter(
    (one) => one.severity !== 'inaccuracy' && turns[one.ply]?.move.piece.color === player && weaknessOf(one),
  );
  const slips = own.map(({ ply, cause, tactic, better, played }): Slip => {
    const cost = Math.round(100 * Math.max(LEAST_COST, costOf({ chances }, ply, player)));
    const lines = { better: better.slice(0, 3), played: played.slice(0, 4) };
    return { ply, fen: viewPosition(record, ply).fen, cause, tactic, ...lines, cost, right: [], wrong: [] };
  });
  return slips.sort((a, b) => b.cost - a.cost).slice(0, MOST_SLIPS);
}

/** As `reviewOf`, and the player's mistakes are kept among their weak spots. */
export async function reviewGame(game: SavedGame): Promise<ReviewView> {
  // Someone else may have the phone by the time that it is done.
  const whose = owner.peek();
  const review = await reviewOf(game.record);
  if (isOwnGame(game)) await keepReview(whose, game, slipsIn(game, review));
  return review;
}
