/** A learner who always plays whom the start screen suggests. */
import type { Result } from '../src/data/journey/results';
import { nextRung } from '../src/data/journey/suggestion';
import { MOST_STARS } from '../src/data/journey/rungs';

/** The first games find the learner's place on the river, and are not counted. */
export const SETTLING = 10;

/** `play` gives the learner's score in a game against a rung. */
export function follow(games: number, play: (rung: number, game: number) => Result['score']): Result[] {
  const results: Result[] = [];
  for (let game = 0; game < games; game++) {
    const rung = nextRung(results);
    const score = play(rung, game);
    results.push({ seed: game, rung, score, stars: score === 1 ? MOST_STARS : 0, time: game });
  }
  return results;
}

/** The share of the counted games that had this score. */
export function share(results: readonly Result[], score: Result['score']): number {
  const counted = results.slice(SETTLING);
  return counted.filter((result) => result.score === score).length / counted.length;
}
