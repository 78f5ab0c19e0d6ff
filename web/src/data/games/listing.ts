import { computed } from '@preact/signals';
import { levelPoints, levels } from '../../platform/rules';
import type { Level } from '../../platform/rules/types';
import { goalMarks } from '../journey/goal';
import { resultMarks } from '../journey/results';
import { owner } from '../owner';
import { advance, marksIn, progressOf } from '../progress';
import { levelBeaten, type SavedGame } from './saved';
import { games, gamesOf } from './store';

/** The games in which something has happened, the latest first. */
export function listed(all: ReadonlyMap<string, SavedGame>): SavedGame[] {
  return [...all.values()].filter(({ record }) => record.actions.length > 0).sort((a, b) => b.updatedAt - a.updatedAt);
}

export const listedGames = computed(() => listed(games.value));

export function fullMoves(game: SavedGame): number {
  return Math.ceil(game.plies / 2);
}

export interface Win {
  /** Its game's, unless that has been deleted. */
  id?: string;
  seed: number;
  level: Level;
  moves: number;
}

function winsIn(some: readonly SavedGame[]): Win[] {
  return some.flatMap((game) => {
    const [level, { id, opponent }] = [levelBeaten(game), game];
    return level && opponent.kind === 'computer' ? [{ id, seed: opponent.seed, level, moves: fullMoves(game) }] : [];
  });
}

/** A deleted game keeps its points, its result and its part in the day's goal, as marks of progress. */
export function deleteGames(ids: readonly string[]): Promise<boolean> {
  const deleted = ids.flatMap((id) => games.peek().get(id) ?? []);
  const points = winsIn(deleted).map(({ seed, level, moves }): [string, number] => [`win.${level}.${seed}`, moves]);
  const rest = deleted.flatMap((game) => Object.entries({ ...resultMarks(game), ...goalMarks(game) }));
  advance(Object.fromEntries([...points, ...rest]));
  return gamesOf().remove(ids);
}

export function deletedWinsOf(player = owner.value): Win[] {
  return Object.entries(marksIn(progressOf(player).items.value.get('progress'))).flatMap(([name, moves]) => {
    const level = levels.find((known) => name.startsWith(`win.${known}.`));
    return level ? [{ seed: Number(name.split('.')[2]), level, moves }] : [];
  });
}

/** The wins that scored, the best first: the highest level, then the fewest moves. A seed scores once. */
export const wins = computed(() => {
  const bySeed = new Map([...deletedWinsOf(), ...winsIn(listedGames.value)].map((win) => [win.seed, win]));
  return [...bySeed.values()].sort((a, b) => levelPoints(b.level) - levelPoints(a.level) || a.moves - b.moves);
});

export const totalPoints = computed(() => wins.value.reduce((total, { level }) => total + levelPoints(level), 0));

/** Against the computer and people on other devices. Between friends, nobody knows which side was the player's. */
export const results = computed(() => {
  const total = { won: 0, drawn: 0, lost: 0 };
  for (const { outcome, opponent, player } of listedGames.value) {
    if (outcome && opponent.kind !== 'friend')
      total[!outcome.winner ? 'drawn' : outcome.winner === player ? 'won' : 'lost']++;
  }
  return total;
});
