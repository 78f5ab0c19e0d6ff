import { computed } from '@preact/signals';
import { levelPoints } from '../../platform/rules';
import type { Level } from '../../platform/rules/types';
import { levelBeaten, type SavedGame } from './saved';
import { games } from './store';

/** The games in which something has happened, the latest first. */
export const listedGames = computed(() =>
  [...games.value.values()].filter(({ record }) => record.actions.length > 0).sort((a, b) => b.updatedAt - a.updatedAt),
);

export interface Win {
  id: string;
  level: Level;
  moves: number;
}

/** The wins that scored, the best first: the highest level, then the fewest moves. A seed scores once. */
export const wins = computed(() => {
  const bySeed = listedGames.value.flatMap((game): [number, Win][] => {
    const level = levelBeaten(game);
    return level && game.opponent.kind === 'computer'
      ? [[game.opponent.seed, { id: game.id, level, moves: fullMoves(game) }]]
      : [];
  });
  return [...new Map(bySeed).values()].sort((a, b) => levelPoints(b.level) - levelPoints(a.level) || a.moves - b.moves);
});

export const totalPoints = computed(() => wins.value.reduce((total, { level }) => total + levelPoints(level), 0));

export function fullMoves(game: SavedGame): number {
  return Math.ceil(game.plies / 2);
}
