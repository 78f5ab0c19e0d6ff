import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Puzzle } from '../../src/chess/puzzles/puzzles';
import { START, studyOf } from '../../src/data/studies/study';
import { WorksheetController } from '../../src/features/school/paper/worksheet/controller';
import { positionTask } from '../../src/features/school/paper/worksheet/tasks';
import { initSync, unpackStudy } from '../../src/platform/wasm/records';
import '../../tools/rules';
import './browser';

initSync({ module: readFileSync(new URL('../../src/platform/wasm/records_bg.wasm', import.meta.url)) });

/** The first 21 are forks, and each is harder than the one before. */
const puzzles = Array.from({ length: 120 }, (_, at): Puzzle => ({
  id: `p${at}`,
  fen: '8/8/4p2M~/8/2R1m~k1K/8/8/r7 w',
  moves: ['c4c2', 'a1h1', 'c2h2', 'h1h2'],
  difficulty: at,
  themes: at < 21 ? ['mate-2', 'fork'] : ['mate-2'],
}));
const study = studyOf({ variant: 'makruk', actions: ['e3e4', 'd6d5', 'e4d5'] });
const studyWith = (id: string) => (id === 'mine' ? study : undefined);
const sheet = (theme: string, keys = '') =>
  new WorksheetController({ puzzles, variant: 'makruk', studyWith }, theme, keys);
const difficulties = ({ tasks }: WorksheetController) => tasks.value.map(({ puzzle }) => puzzle?.difficulty ?? -1);

test('a puzzle is shown after the mistake, and its answer is the rest', () => {
  const [task] = sheet('', 'p3').tasks.value;
  expect([task?.position.turn, task?.path]).toEqual(['black', '#/puzzles/rated/p3']);
  expect(task?.answer.map(({ uci }) => uci)).toEqual(['a1h1', 'c2h2', 'h1h2']);
});

test('a sheet follows the theme and the difficulty until it is edited, and never repeats a puzzle', () => {
  const forks = sheet('fork');
  expect(difficulties(forks).filter((it) => it < 7)).toHaveLength(6);
  forks.choose({ level: 'hard' });
  expect(difficulties(forks).filter((it) => it >= 14 && it < 21)).toHaveLength(6);
  forks.addPuzzles();
  forks.addPuzzles();
  forks.choose({ theme: undefined });
  expect([difficulties(forks).sort(), forks.trouble.value]).toEqual([[14, 15, 16, 17, 18, 19, 20], 'noMore']);
  for (let page = 0; page < 3; page++) forks.addPuzzles();
  expect([new Set(difficulties(forks)).size, forks.trouble.value]).toEqual([24, 'worksheet.full']);
});

test('its address opens the same sheet, and says if something is gone', () => {
  const made = sheet('fork');
  made.add([positionTask('mine', study, 0)]);
  const keys = made.address.split('/').at(-1) ?? '';
  expect(sheet('fork', keys).address).toBe(made.address);
  const lost = sheet('fork', `${keys}.nothing.gone~0.mine~9.mine~1~edited`);
  expect([lost.address, lost.trouble.value]).toEqual([made.address, 'worksheet.lost']);
});

test('a study’s position is answered by its line, which its link does not give away', () => {
  const { answer, path, position } = positionTask('mine', study, 0);
  expect(answer.map(({ uci }) => uci)).toEqual(['d6d5', 'e4d5']);
  expect(unpackStudy(path.split('/')[2] ?? '')).toMatchObject({ study: { fen: position.fen, moves: [] } });
  expect(positionTask('mine', study, START).answer).toHaveLength(3);
});
