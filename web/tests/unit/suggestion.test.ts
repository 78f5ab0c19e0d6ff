import { expect, test, vi } from 'vitest';
import { lessonsOf } from '../../src/features/learn/lessons/course';
import { suggestion } from '../../src/features/learn/suggestion';
import type { Level } from '../../src/platform/rules/types';

const stored = vi.hoisted(() => ({ wins: { value: [] as { level: Level }[] }, progress: { value: {} } }));
vi.mock('../../src/data/games/listing', () => ({ wins: stored.wins }));
vi.mock('../../src/data/progress', () => ({ progress: stored.progress }));

const lessons = lessonsOf('ouk').map(({ id }) => `lesson.${id}`);

test.each<[marks: string[], beaten: Level[], next: string]>([
  [[], [], 'rook'],
  [['lesson.fork'], [], 'moreForks'],
  [['lesson.rook', 'lesson.opening'], [], 'king'],
  [lessons, [], 'easy'],
  [lessons, ['easy'], 'puzzles'],
  [[...lessons, 'puzzle.solved'], ['easy'], 'normal'],
  [[...lessons, 'puzzle.solved'], ['normal'], 'endgames'],
  [[...lessons, 'puzzle.solved', 'endgame.rook'], ['normal'], 'expert'],
  [[...lessons, 'puzzle.solved', 'endgame.rook'], ['expert'], 'puzzles'],
])('suggestion %#, with wins over $1, is $2', (marks, beaten, expected) => {
  stored.progress.value = Object.fromEntries(marks.map((name) => [name, 1]));
  stored.wins.value = beaten.map((level) => ({ level }));
  const next = suggestion('ouk');
  expect(next.kind === 'lesson' ? next.lesson.id : next.kind === 'level' ? next.level : next.kind).toBe(expected);
});
