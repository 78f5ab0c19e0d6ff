/** How the games against the journey's opponents have ended. Stars, the rating and the next opponent follow from this. */
import { computed } from '@preact/signals';
import { families, familyOf, levels, sianRung } from '../../platform/rules';
import type { Family } from '../../platform/rules/types';
import type { Computer, SavedGame } from '../games/saved';
import { games } from '../games/store';
import { progress, type Marks } from '../progress';
import { clampRung, levelRung, MOST_STARS, rungOf } from './rungs';

/** How many hints and take-backs still leave two stars. */
const SOME_HELP = 2;

const scores = { won: 1, drawn: 0.5, lost: 0 } as const;
const endings = ['won', 'drawn', 'lost'] as const;

export interface Result {
  /** The same in every copy of a game. */
  seed: number;
  rung: number;
  score: 0 | 0.5 | 1;
  stars: number;
  /** When the game ended. It is 0, and the family is unknown, for a win of which only the points were kept. */
  time: number;
  family?: Family;
}

/** What a win would earn now. Release 0.1 did not count help, so its practice games earn one star. */
export function starsAtStake({ ranked, level, helps = Infinity }: Computer): number {
  if (ranked || (helps === 0 && !level)) return MOST_STARS;
  return helps <= SOME_HELP ? 2 : 1;
}

/** A game from a set position is no part of the journey. */
export function resultOf({ opponent, outcome, player, record, updatedAt }: SavedGame): Result | undefined {
  if (opponent.kind !== 'computer' || !outcome || record.fen) return undefined;
  const score = !outcome.winner ? 0.5 : outcome.winner === player ? 1 : 0;
  const stars = score === 1 ? starsAtStake(opponent) : 0;
  const { seed, endedAt = updatedAt } = opponent;
  return { seed, rung: rungOf(opponent), score, stars, time: endedAt, family: familyOf(record.variant) };
}

/** What stays of a game that is deleted. */
export function resultMarks(game: SavedGame): Marks {
  const result = resultOf(game);
  if (!result) return {};
  const ending = endings.find((name) => scores[name] === result.score);
  return { [['result', result.rung, ending, result.stars, result.family, result.seed].join('.')]: result.time };
}

function markedResult([name, time]: [string, number]): Result[] {
  const points = /^win\.(\w+)\.(\d+)$/.exec(name);
  const level = points && levels.find((known) => known === points[1]);
  if (level) return [{ seed: Number(points[2]), rung: levelRung(level), score: 1, stars: MOST_STARS, time: 0 }];

  const parts = /^result\.(\d+)\.(\w+)\.([0-3])\.(\w+)\.(\d+)$/.exec(name);
  const ending = parts && endings.find((known) => known === parts[2]);
  if (!ending) return [];
  const [rung, family] = [clampRung(Number(parts[1])), families.find((known) => known === parts[4])];
  return [{ seed: Number(parts[5]), rung, score: scores[ending], stars: Number(parts[3]), time, family }];
}

/** The oldest first, deleted games included. Of the copies of one game, the best counts. */
export function resultsIn(all: Iterable<SavedGame>, marks: Marks): Result[] {
  const found = [...[...all].flatMap((game) => resultOf(game) ?? []), ...Object.entries(marks).flatMap(markedResult)];
  found.sort((a, b) => a.score - b.score || a.stars - b.stars || a.time - b.time);
  const best = new Map(found.map((result) => [result.seed, result]));
  return [...best.values()].sort((a, b) => a.time - b.time || a.seed - b.seed);
}

export const results = computed(() => resultsIn(games.value.values(), progress.value));

/** The game that has just ended, marked as the last of the results whatever the device's date says. */
export function asLatest(game: SavedGame): SavedGame {
  if (game.opponent.kind !== 'computer') return game;
  const endedAt = Math.max(Date.now(), Math.floor(results.peek().at(-1)?.time ?? 0) + 1);
  return { ...game, opponent: { ...game.opponent, endedAt } };
}

/** The stars of the best win over each opponent, the lowest first. */
export function starsIn(some: readonly Result[]): number[] {
  const stars = Array<number>(sianRung()).fill(0);
  for (const result of some) stars[result.rung - 1] = Math.max(stars[result.rung - 1] ?? 0, result.stars);
  return stars;
}

export function totalStars(some: readonly Result[]): number {
  return starsIn(some).reduce((total, stars) => total + stars, 0);
}
