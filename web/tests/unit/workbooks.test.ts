/** The samples were written by openpyxl, xlwt, odfpy and, the untidy one, XlsxWriter. */
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { playersOf, readSheets } from '../../src/features/school/entry/sources';
import * as events from '../../src/platform/wasm/events';
import { initSync, readWorkbook } from '../../src/platform/wasm/workbooks';
import { isWorkbook } from '../../src/platform/workbooks/workbook';
import './browser';

const file = (path: string) => readFileSync(new URL(path, import.meta.url));

beforeAll(() => {
  initSync({ module: file('../../src/platform/wasm/workbooks_bg.wasm') });
  events.initSync({ module: file('../../src/platform/wasm/events_bg.wasm') });
});

function sheetsOf(name: string) {
  const bytes = file(`workbooks/${name}`);
  expect(isWorkbook(bytes)).toBe(true);
  const book = readWorkbook(bytes);
  const loaded = typeof book === 'string' ? { problem: book } : readSheets(book);
  if (!('sheets' in loaded)) return loaded;
  return loaded.sheets.map(({ name, isTaken, list }) => [
    name,
    isTaken,
    ...playersOf(list).map((it) => [it.name, it.class, it.sex, it.age, it.rating].filter(Boolean).join('|')),
  ]);
}

test.each(['xlsx', 'xls', 'ods'])('a register with a sheet for each class is read from .%s', (extension) => {
  expect(sheetsOf(`register.${extension}`)).toEqual([
    ['ม.1-2', true, 'สมชาย ใจดี|ม.1/2|male|13|1450', 'มาลี "มด" มีสุข|ม.1/2|female|12'],
    ['Notes', false, 'Bring the boards'],
    ['7ក', true, 'សុខ ដារ៉ា|7ក|female|12|1300'],
  ]);
});

test('merged cells, formulas, dates and a stray cell at the far end lose nobody', () => {
  expect(sheetsOf('untidy.xlsx')).toEqual([['Sheet1', true, 'Sok, Dara|5A', 'Mali|5A', 'Niran|2026-05-01']]);
});

test.each(['xlsx', 'xls', 'ods'])('a .%s file that is cut short is refused', (extension) => {
  expect(readWorkbook(file(`workbooks/register.${extension}`).subarray(0, 1000))).toBe('damaged');
});
