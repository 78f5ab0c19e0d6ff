/** Where names come from besides the keyboard: a text file, a workbook's sheets, or a teacher's classes. */
import { loadRecords } from '../../../platform/records/bundle';
import { playersByRow, readNames, type NameList, type Player } from '../../../platform/wasm/events';
import { decodeFile } from '../../../platform/wasm/records';
import { t } from '../../../ui/i18n';
import { text } from '../text';

const MOST_BYTES = 2_000_000;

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

/** At first only the sheets that are laid out like the longest are taken: the others may be notes or totals. */
export function readSheets(sheets: { name: string; text: string }[]): Loaded {
  const lists: { name: string; list: NameList; count: number }[] = [];
  for (const sheet of sheets) {
    const list = readNames(sheet.text, sheet.name);
    if (!('kind' in list)) lists.push({ name: sheet.name, list, count: playersOf(list).length });
    else if (list.kind !== 'empty') return { problem: `${sheet.name}: ${text(`list.${list.kind}`, list)}` };
  }
  const layout = ({ columns }: NameList): string => columns.filter((column) => column !== 'ignored').join();
  const [longest] = [...lists].sort((a, b) => b.count - a.count);
  if (!longest) return { problem: text('list.empty') };
  return { sheets: lists.map(({ name, list }) => ({ name, list, isTaken: layout(list) === layout(longest.list) })) };
}

export async function loadFile(file: Blob): Promise<Loaded> {
  if (file.size > MOST_BYTES) return { problem: text('list.too-large') };
  if (!(await loadRecords())) return { problem: t('app.loadFailed') };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const names = bytes && decodeFile(new Uint8Array(bytes));
  return names?.trim() ? { names } : { problem: text(names === undefined ? 'list.not-text' : 'list.empty') };
}
