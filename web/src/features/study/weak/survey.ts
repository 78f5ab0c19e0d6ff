import { signal } from '@preact/signals';
import { isOwnGame, reviewGame } from '../../../chess/review/reviewing';
import { listed } from '../../../data/games/listing';
import type { SavedGame } from '../../../data/games/saved';
import { games } from '../../../data/games/store';
import { hasReview, reviewsOf } from '../../../data/reviews/store';
import { sian } from '../../../platform/engine/client';
import { viewGame } from '../../../platform/rules';

/** Older games count only if the player has opened their review. */
const MOST_GAMES = 10;

function replays({ record }: SavedGame): boolean {
  try {
    viewGame(record);
    return true;
  } catch {
    return false;
  }
}

/** Reviews those of the player's latest games that have no review yet, one after another. */
export class Survey {
  /** There while it works. */
  readonly progress = signal<{ game: SavedGame; done: number; total: number }>();
  readonly hasFailed = signal(false);
  private isStopped = false;

  async run(): Promise<void> {
    this.hasFailed.value = false;
    await reviewsOf().load();
    const own = listed(games.peek()).filter(isOwnGame);
    const latest = own.sort((a, b) => b.createdAt - a.createdAt).slice(0, MOST_GAMES);
    const waiting = latest.filter((game) => !hasReview(game) && replays(game));
    try {
      for (const [done, game] of waiting.entries()) {
        if (this.isStopped) return;
        this.progress.value = { game, done, total: waiting.length };
        await reviewGame(game);
      }
    } catch (error) {
      if (this.isStopped) return;
      console.error(error);
      this.hasFailed.value = true;
    } finally {
      this.progress.value = undefined;
    }
  }

  stop(): void {
    this.isStopped = true;
    // Only ending the worker interrupts a review.
    if (this.progress.peek()) sian.stop();
  }
}
