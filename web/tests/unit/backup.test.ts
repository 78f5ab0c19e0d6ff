import { describe, expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../src/data/backup/file';
import { wins } from '../../src/data/games/listing';
import type { SavedGame } from '../../src/data/games/saved';
import { gamesOf } from '../../src/data/games/store';
import { studiesOf, type SavedStudy } from '../../src/data/studies/store';
import { studyOf } from '../../src/data/studies/study';
import type { Entry } from '../../src/platform/storage/store';
import '../../tools/rules';
import { restored } from './merging';

const [games, studies] = [gamesOf().kind, studiesOf().kind];

describe('games', () => {
  /** `a b +` has the moves a and b and is ranked; `#` is a mate by the player. */
  const game = (text: string, id = 'g'): SavedGame => ({
    version: 1,
    id,
    createdAt: 1,
    updatedAt: 1,
    plies: 0,
    player: 'white',
    record: { variant: 'makruk', actions: text.replace(' +', '').split(' ') },
    opponent: { kind: 'computer', step: 1, level: 'easy', seed: 7, engine: 1, ranked: text.endsWith('+') },
    outcome: text.includes('#') ? { winner: 'white', reason: 'checkmate' } : undefined,
  });
  const text = ({ record, opponent }: SavedGame) =>
    record.actions.join(' ') + (opponent.kind === 'computer' && opponent.ranked ? ' +' : '');

  test.each([
    ['a +', 'a b +', ['a b +']],
    ['a b +', 'a +', ['a b +']],
    ['a', 'a # +', ['a # +']],
    ['a b +', 'a', ['a b']],
    ['a # +', 'a', ['a # +']],
    ['a b +', 'a c +', ['a b +', 'a c']],
    ['a b # +', 'a c # +', ['a b # +', 'a c #']],
    ['a b +', 'a c # +', ['a c # +', 'a b']],
    ['a b', 'a c # +', ['a c # +', 'a b']],
  ])('%s with a backup of %s, and the other way round', (ours, theirs, kept) => {
    const merged = restored(games, [game(ours)], [game(theirs)]);
    expect(merged.map(text)).toEqual(kept);
    expect(restored(games, [game(theirs)], [game(ours)])).toEqual(merged);
    expect(restored(games, [], merged)).toEqual(merged);

    const back = restored(games, [game(theirs)], merged);
    expect(back).toHaveLength(kept.length);
    expect(back.filter((each) => text(each).endsWith('+')).length).toBeLessThan(2);
  });

  test('a win under another id counts once, and learns that it was recorded', () => {
    for (const id of ['g', 'other']) gamesOf().save(id, game('# +', id));
    expect(wins.value).toHaveLength(1);
    const recorded = { ...game('# +'), verdict: 'recorded' } as const;
    expect(restored(games, [game('# +')], [recorded])).toEqual([recorded]);
  });

  test('what this version cannot read is kept, on either side', () => {
    const newer = { ...game('a'), version: 2 } as unknown as SavedGame;
    const kept = [newer, { ...game('b'), id: expect.stringMatching(/^g-\d+$/) as string }];
    expect(restored(games, [newer], [game('b')])).toEqual(kept);
    expect(restored(games, [game('b')], [newer])).toEqual(kept);
  });
});

describe('studies', () => {
  const saved = (actions: string, comment?: string): SavedStudy => {
    const study = studyOf({ variant: 'makruk', actions: actions.split(' ') });
    return {
      version: 1,
      id: 's',
      updatedAt: 1,
      study: { ...study, moves: study.moves.map((m) => ({ ...m, comment })) },
    };
  };

  test('a continuation replaces what it continues, and no more', () => {
    const [short, long] = [saved('e3e4'), saved('e3e4 d6d5', 'Good')];
    expect(restored(studies, [short], [long])).toEqual([long]);
    expect(restored(studies, [long], [short])).toEqual([long]);
    expect(restored(studies, [saved('e3e4', 'Bad')], [long])).toHaveLength(2);
  });

  test('two devices that swap backups end with two versions each', () => {
    const merged = restored(studies, [saved('e3e4')], [saved('d3d4')]);
    expect(merged.map(({ id }) => id)).toEqual(['s', expect.stringMatching(/^s-\d+$/)]);
    expect(restored(studies, [saved('d3d4')], merged)).toHaveLength(2);
  });
});

test('a file is read only if it is a whole backup of a known version', async () => {
  const contents = { games: [['g', { name: 'សុខ' }]] satisfies Entry[] };
  const read = (text: string, parts = ['games']) => readBackup(new Blob([text]), parts);
  const file = writeBackup({ contents });
  expect(await read(file)).toEqual([{ contents }]);
  expect(await read(`\ufeff${JSON.stringify(JSON.parse(file), null, 2)}`)).toEqual([{ contents }]);
  const two = ['A', 'B'].map((name) => ({ player: { editor: name, name }, contents }));
  expect(await read(writeBackup(...two))).toEqual(two);
  expect(await read(writeBackup(...two).replace('"A"', '"C"'))).toBe('damaged');
  expect(await read('{"games":[]}')).toBe('foreign');
  expect(await read(file.slice(0, -5))).toBe('damaged');
  expect(await read(file.replace('"g"', '"h"'))).toBe('damaged');
  expect(await read(file.replace('"version":1', '"version":3'))).toBe('newer');
  expect(await read(file, [])).toBe('newer');
});
