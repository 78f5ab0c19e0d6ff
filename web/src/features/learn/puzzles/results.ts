/** How the player has done: only the first try at a puzzle is rated, and all else follows from those tries. */
import { computed } from '@preact/signals';
import { hash, puzzles, type Puzzle } from '../../../chess/puzzles/puzzles';
import { advance, progress } from '../../../data/progress';

const FIRST_RATING = 800;
/** How far from the rating the next puzzle may be, while there are puzzles that near. */
const SPREAD = 150;

/** When this last happened, or 0. */
function timeOf(puzzle: Puzzle, event: 'won' | 'lost' | 'mended'): number {
  return progress.value[`puzzle.${puzzle.id}.${event}`] ?? 0;
}

function isTried(puzzle: Puzzle): boolean {
  return timeOf(puzzle, 'won') + timeOf(puzzle, 'lost') > 0;
}

export function isSolved(puzzle: Puzzle): boolean {
  return timeOf(puzzle, 'won') + timeOf(puzzle, 'mended') > 0;
}

export function noteResult(puzzle: Puzzle, isRight: boolean): void {
  const event = isTried(puzzle) ? isRight && !isSolved(puzzle) && 'mended' : isRight ? 'won' : 'lost';
  if (event) advance({ [`puzzle.${puzzle.id}.${event}`]: Date.now() });
}

/** Elo against the puzzles' difficulties, in large steps at first. */
export const rating = computed(() => {
  const tries = puzzles.filter(isTried).map((puzzle) => {
    const [won, lost] = [timeOf(puzzle, 'won') || Infinity, timeOf(puzzle, 'lost') || Infinity];
    return { time: Math.min(won, lost), score: won < lost ? 1 : 0, difficulty: puzzle.difficulty };
  });
  const rated = tries
    .sort((a, b) => a.time - b.time)
    .reduce((rating, { score, difficulty }, earlier) => {
      const expected = 1 / (1 + 10 ** ((difficulty - rating) / 400));
      return rating + Math.max(32, 120 - 6 * earlier) * (score - expected);
    }, FIRST_RATING);
  return Math.max(100, Math.round(rated));
});

/** The oldest first. */
export const missed = computed(() =>
  puzzles
    .filter((puzzle) => isTried(puzzle) && !isSolved(puzzle))
    .sort((a, b) => timeOf(a, 'lost') - timeOf(b, 'lost')),
);

/** A puzzle near the rating that has not been tried, while there is one. */
export function nextPuzzle(fits: (puzzle: Puzzle) => boolean = () => true): Puzzle | undefined {
  const fitting = puzzles.filter(fits);
  const fresh = fitting.filter((puzzle) => !isTried(puzzle));
  const distance = ({ difficulty }: Puzzle): number => Math.abs(difficulty - rating.value);
  const nearest = Math.min(...fresh.map(distance));
  const pool = fresh.length > 0 ? fresh.filter((puzzle) => distance(puzzle) <= nearest + SPREAD) : fitting;
  return pool[Math.floor(Math.random() * pool.length)];
}

/** The same for everyone on one date, and neither the easiest nor the hardest. */
export function dailyPuzzle(date = new Date()): Puzzle | undefined {
  const pool = puzzles.filter(({ moves, difficulty }) => moves.length >= 4 && difficulty <= 1600);
  return pool[hash(`${date.getFullYear()}-${date.getMonth()}-${date.getDate()}`) % pool.length];
}
