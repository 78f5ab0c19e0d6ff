import { expect, test, vi } from 'vitest';
import { puzzles } from '../../src/chess/puzzles/puzzles';
import { themeGroups } from '../../src/chess/puzzles/themes';
import { lineEnd, recordAt, START, studyOf } from '../../src/data/studies/study';
import { isMainLine, promoted, withMove, withoutMove, type Place } from '../../src/features/study/analysis/tree';
import { families, mainVariants, viewGame } from '../../src/platform/rules';
import '../../tools/rules';

const lineAt = ({ study, at }: Place) => recordAt(study, at).actions.join(' ');
const mainLine = ({ study }: Place) => lineAt({ study, at: lineEnd(study) });

test('a variation can be added, followed, promoted and cut', () => {
  const study = studyOf({ variant: 'makruk', actions: ['e3e4', 'd6d5', 'e4d5'] });
  expect(withMove({ study, at: 0 }, 'd6d5', undefined)).toEqual({ study, at: 1 });

  const side = withMove(withMove({ study, at: 0 }, 'c6c5', undefined), 'b1d2', undefined);
  expect([isMainLine(side), mainLine(side)]).toEqual([false, 'e3e4 d6d5 e4d5']);
  const main = promoted(side);
  expect([lineAt(main), mainLine(main), main.study.moves.length]).toEqual(['e3e4 c6c5 b1d2', 'e3e4 c6c5 b1d2', 5]);

  const cut = withoutMove({ ...main, at: main.study.moves[main.at]?.parent ?? START });
  expect([lineAt(cut), cut.study]).toEqual(['e3e4', study]);
});

test('there are 6,000 different puzzles, of every theme', () => {
  expect(puzzles.length).toBeGreaterThanOrEqual(6000);
  expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
  expect(new Set(puzzles.flatMap((puzzle) => puzzle.themes))).toEqual(new Set(Object.values(themeGroups).flat()));
});

test.each(families)('every puzzle plays through in %s, and ends in mate if it says so', (family) => {
  for (const { fen, moves, themes } of puzzles) {
    const { turns, outcome } = viewGame({ variant: mainVariants[family][0], fen, actions: moves });
    expect([turns.length % 2, outcome?.reason], fen).toEqual([
      0,
      themes[0]?.startsWith('mate-') ? 'checkmate' : undefined,
    ]);
  }
});

test('the rating follows first tries and picks the next puzzle, and the daily one follows the date', async () => {
  vi.stubGlobal('addEventListener', vi.fn());
  const { dailyPuzzle, missed, nextPuzzle, noteResult, rating } =
    await import('../../src/features/learn/puzzles/results');
  for (let solved = 0; solved < 15; solved++) {
    const puzzle = nextPuzzle() ?? expect.unreachable();
    expect(Math.abs(puzzle.difficulty - rating.value)).toBeLessThan(250);
    noteResult(puzzle, true);
  }
  const [high, puzzle] = [rating.value, nextPuzzle() ?? expect.unreachable()];
  expect(high).toBeGreaterThan(1100);
  noteResult(puzzle, false);
  const lower = rating.value;
  expect([lower < high, missed.value]).toEqual([true, [puzzle]]);
  noteResult(puzzle, true);
  expect([rating.value, missed.value]).toEqual([lower, []]);

  expect(dailyPuzzle(new Date(2027, 0, 5, 1))).toBe(dailyPuzzle(new Date(2027, 0, 5, 23)));
  expect(dailyPuzzle(new Date(2027, 0, 5))).not.toBe(dailyPuzzle(new Date(2027, 0, 6)));
});
