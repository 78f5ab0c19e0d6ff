import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readSheet as readRows } from 'read-excel-file/node';
import { afterAll, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { languages, readSheet, writeSheet } from '../../tools/translations';

const folder = mkdtempSync(join(tmpdir(), 'mekong-'));
const [source, sheet] = [join(folder, 'src'), join(folder, 'sheet.xlsx')];
const filter = (path: string) => path.endsWith('.json') || statSync(path).isDirectory();
cpSync(resolve(import.meta.dirname, '../../src'), source, { recursive: true, filter });
afterAll(() => rmSync(folder, { recursive: true }));

const file = join(source, 'ui/i18n/km.json');
const khmer = () => JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>;

test.each(languages)(
  'a sheet in %s has every text beside its English, and by itself changes none',
  async (language) => {
    await writeSheet(source, language, sheet);
    const english = import.meta.glob<object>('../../src/**/en.json', { import: 'default', eager: true });
    expect(await readRows(sheet)).toHaveLength(1 + Object.values(english).flatMap(Object.keys).length);
    expect(await readSheet(source, sheet)).toEqual({ corrected: 0, faults: [] });
  },
);

test('corrections are read back from a sheet that was sorted and given notes, and each fault names its row', async () => {
  await writeSheet(source, 'km', sheet);
  const [heading = [], ...rows] = (await readRows(sheet)) as string[][];
  const typed = (key: string, text?: string) => {
    const [english = '', given = '', id = ''] = rows.find((row) => row[2]?.includes(`i18n/km ${key} `)) ?? [];
    return ['seen', english, text ?? given, 'a note', id];
  };
  const marked = [
    ['', ...heading.slice(0, 2), 'Notes', ...heading.slice(2)],
    typed('games.against', " ទល់នឹង '{opponent}' "),
    [],
    typed('common.share', '=ចែក'),
    typed('status.toMove', 'វេន {ពណ៌}'),
    typed('count.who', 'រាប់'),
    typed('game.hintIs', '{move'),
    typed('common.back', ''),
    typed('common.retry'),
    typed('common.close', 'បិទ').slice(0, -1),
  ];
  await writeWorkbook(marked).toFile(sheet);
  // The app's text has changed since the sheet was made.
  const before = { ...khmer(), 'common.retry': 'ថ្មី' };
  writeFileSync(file, JSON.stringify(before));

  expect(await readSheet(source, sheet)).toEqual({
    corrected: 2,
    faults: [
      'row 5 (status.toMove): {ពណ៌} is not in the English text',
      'row 6 (count.who): {color} is missing',
      'row 7 (game.hintIs): its braces do not match, or what is inside them was changed',
      'row 8 (common.back): the text is empty',
      'row 10: its id is missing or was changed',
    ],
  });
  expect(khmer()).toEqual({ ...before, 'games.against': 'ទល់នឹង ’{opponent}’', 'common.share': '=ចែក' });
  await writeWorkbook([['Name'], ['Dara']]).toFile(sheet);
  await expect(readSheet(source, sheet)).rejects.toThrow('not a sheet of Mekong’s texts');
});
