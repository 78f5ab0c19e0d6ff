import { describe, expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../src/data/backup/file';
import { mergeGames } from '../../src/data/backup/mergeGames';
import { mergeStudies } from '../../src/data/backup/mergeStudies';
import { Shelf } from '../../src/data/backup/shelf';
import type { SavedGame } from '../../src/data/games/saved';
import type { SavedStudy } from '../../src/data/studies/store';
import { studyOf } from '../../src/data/studies/study';
import type { Entry } from '../../src/platform/storage/database';

const entriesOf = (items: { id: string }[]) => items.map((item): Entry => [item.id, item]);

/** What a device holds after a restore, having checked that neither the same backup nor its own adds to that. */
function restored<T extends { id: string }>(merge: typeof mergeGames, device: T[], backup: T[]): T[] {
  const shelf = new Shelf(entriesOf(device));
  merge(shelf, entriesOf(backup));
  for (const again of [entriesOf(backup), [...shelf.values]]) {
    const later = new Shelf([...shelf.values]);
    merge(later, again);
    expect([...later.added, ...later.updated]).toEqual([]);
  }
  return [...shelf.values.values()] as T[];
}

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
    ['a', 'a # +', ['a #']],
    ['a b +', 'a', ['a b']],
    ['a # +', 'a', ['a # +']],
    ['a b +', 'a c +', ['a b +', 'a c']],
    ['a b # +', 'a c # +', ['a b # +', 'a c #']],
    ['a b +', 'a c # +', ['a b', 'a c # +']],
    ['a b', 'a c # +', ['a b', 'a c #']],
  ])('%s with a backup of %s', (ours, theirs, kept) => {
    const merged = restored(mergeGames, [game(ours)], [game(theirs)]);
    expect(merged.map(text)).toEqual(kept);
    expect(restored(mergeGames, [], merged)).toEqual(merged);

    const back = restored(mergeGames, [game(theirs)], merged);
    expect(back).toHaveLength(kept.length);
    expect(back.filter((each) => text(each).endsWith('+')).length).toBeLessThan(2);
  });

  test('a win under another id counts once, and learns that it was recorded', () => {
    expect(restored(mergeGames, [game('# +')], [game('# +', 'other')])).toHaveLength(1);
    const recorded = { ...game('# +'), verdict: 'recorded' } as const;
    expect(restored(mergeGames, [game('# +')], [recorded])).toEqual([recorded]);
  });

  test('what this version cannot read is kept, on either side', () => {
    const newer = { ...game('a'), version: 2 } as unknown as SavedGame;
    expect(restored(mergeGames, [newer], [game('b')])).toEqual([newer, game('b', 'g-2')]);
    expect(restored(mergeGames, [game('b')], [newer])).toEqual([game('b'), newer]);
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
    expect(restored(mergeStudies, [short], [long])).toEqual([long]);
    expect(restored(mergeStudies, [long], [short])).toEqual([long]);
    expect(restored(mergeStudies, [saved('e3e4', 'Bad')], [long])).toHaveLength(2);
  });

  test('two devices that swap backups end with two versions each', () => {
    const merged = restored(mergeStudies, [saved('e3e4')], [saved('d3d4')]);
    expect(merged.map(({ id }) => id)).toEqual(['s', 's-2']);
    expect(restored(mergeStudies, [saved('d3d4')], merged)).toHaveLength(2);
  });
});

test('a file is read only if it is a whole backup of a known version', async () => {
  const contents = { games: [['g', { name: 'សុខ' }]] satisfies Entry[] };
  const read = (text: string, parts = ['games']) => readBackup(new Blob([text]), parts);
  const file = writeBackup(contents);
  expect(await read(file)).toEqual(contents);
  expect(await read(`\ufeff${JSON.stringify(JSON.parse(file), null, 2)}`)).toEqual(contents);
  expect(await read('{"games":[]}')).toBe('foreign');
  expect(await read(file.slice(0, -5))).toBe('damaged');
  expect(await read(file.replace('"g"', '"h"'))).toBe('damaged');
  expect(await read(file.replace('"version":1', '"version":2'))).toBe('newer');
  expect(await read(file, [])).toBe('newer');
});
