/** Where names come from besides the keyboard: a text file, a workbook's sheets, or a teacher's classes. */
import { loadRecords } from '../../../platform/records/bundle';
import { playersByRow, readNames, type NameList, type Player } from '../../../platform/wasm/events';
import { decodeFile } from '../../../platform/wasm/records';
import { isWorkbook, openWorkbook } from '../../../platform/workbooks/workbook';
import { t } from '../../../ui/i18n';
import { text } from '../text';

const MOST_TEXT_BYTES = 2_000_000;
/** A register may hold photographs. */
const MOST_WORKBOOK_BYTES = 10_000_000;

/** A list that is taken or left as a whole. */
export interface Source {
  name: string;
  list: NameList;
  isTaken: boolean;
}

export type Loaded = { names: string } | { sheets: Source[] } | { problem: string };

export function playersOf(list: NameList): Player[] {
  return playersByRow(list).filter((player) => player !== undefined);
}

/** At first only the sheets that are laid out like the largest are taken: the others may be notes or totals. */
export function readSheets(sheets: { name: string; text: string }[]): Loaded {
  const lists: { name: string; list: NameList; size: number }[] = [];
  for (const sheet of sheets) {
    const list = readNames(sheet.text, sheet.name);
    if (!('kind' in list)) lists.push({ name: sheet.name, list, size: playersOf(list).length * list.columns.length });
    else if (list.kind !== 'empty') return { problem: `${sheet.name}: ${text(`list.${list.kind}`, list)}` };
  }
  const layout = ({ columns }: NameList): string => columns.filter((column) => column !== 'ignored').join();
  const [largest] = [...lists].sort((a, b) => b.size - a.size);
  if (!largest) return { problem: text('list.empty') };
  return { sheets: lists.map(({ name, list }) => ({ name, list, isTaken: layout(list) === layout(largest.list) })) };
}

async function loadWorkbook(bytes: Uint8Array): Promise<Loaded> {
  const book = await openWorkbook(bytes);
  if (!book) return { problem: t('app.loadFailed') };
  return typeof book === 'string' ? { problem: text(`list.${book}`) } : readSheets(book);
}

async function loadText(bytes: Uint8Array): Promise<Loaded> {
  if (!(await loadRecords())) return { problem: t('app.loadFailed') };
  const names = decodeFile(bytes);
  if (names === undefined) return { problem: text('list.not-text') };
  if (bytes.length > MOST_TEXT_BYTES) return { problem: text('list.too-large') };
  return names.trim() ? { names } : { problem: text('list.empty') };
}

export async function loadFile(file: Blob): Promise<Loaded> {
  if (file.size > MOST_WORKBOOK_BYTES) return { problem: text('list.too-large') };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { problem: text('list.not-text') };
  const bytes = new Uint8Array(buffer);
  return isWorkbook(bytes) ? loadWorkbook(bytes) : loadText(bytes);
}
