/** All of a language's texts as one spreadsheet for a native reader, and reading their corrections back in. */
import { IntlMessageFormat } from 'intl-messageformat';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import writeWorkbook from 'write-excel-file/node';

export const languages = ['km', 'th'] as const;
export type Language = (typeof languages)[number];
type Messages = Record<string, string>;

const headings = {
  km: 'Khmer: correct it here. Keep { }, # and the Latin words inside { }.\nសូមកែនៅទីនេះ។ កុំកែសញ្ញា { } # និងអក្សរឡាតាំងក្នុង { }។',
  th: 'Thai: correct it here. Keep { }, # and the Latin words inside { }.\nแก้ที่ช่องนี้ได้เลย อย่าแก้เครื่องหมาย { } # และคำอังกฤษใน { }',
};
/** The guide and the lessons may use these names in any message. */
const gameWords = ['family', 'game', 'king', 'queen', 'bishop', 'knight', 'rook', 'pawn', 'promoted'];
/** The type of such a part of a parsed message. */
const PLAIN_TEXT = 0;
/** A row's last cell: the file, the key, and a checksum of the text that the reader was given. */
const ID = /^([\w/-]+)\/(km|th) (\S+) ([\da-f]{6})$/;

function checksum(text: string): string {
  return createHash('sha256').update(text.trim()).digest('hex').slice(0, 6);
}

function messagesIn(source: string, file: string): Messages {
  return JSON.parse(readFileSync(join(source, `${file}.json`), 'utf8')) as Messages;
}

/** The folders that hold texts. The first screens' come first. */
function folders(source: string): string[] {
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith(`${sep}en.json`),
  );
  const all = files.map((file) => dirname(file).replaceAll(sep, '/')).sort();
  return ['ui/i18n', ...all.filter((folder) => folder !== 'ui/i18n')];
}

export async function writeSheet(source: string, language: Language, file: string): Promise<void> {
  const rows = folders(source).flatMap((folder) => {
    const texts = messagesIn(source, `${folder}/${language}`);
    return Object.entries(messagesIn(source, `${folder}/en`)).map(([key, english]) => {
      const text = texts[key] ?? '';
      return [english, text, `${folder}/${language} ${key} ${checksum(text)}`];
    });
  });
  const look = { type: String, format: '@', wrap: true, alignVertical: 'top' } as const;
  const cells = [
    ['English', headings[language], 'Leave this as it is'].map((value) => ({
      ...look,
      value,
      fontWeight: 'bold' as const,
    })),
    ...rows.map((row) =>
      row.map((value, column) => ({ ...look, value, ...(column === 2 && { textColor: '#777777' }) })),
    ),
  ];
  await writeWorkbook(cells, { columns: [{ width: 60 }, { width: 70 }, { width: 40 }], stickyRowsCount: 1 }).toFile(
    file,
  );
}

/** The names in braces. Throws if the message does not parse. */
function namesIn(message: string): string[] {
  type Part = ReturnType<IntlMessageFormat['getAst']>[number];
  const names = (parts: Part[]): string[] =>
    parts.flatMap((part) => [
      ...(part.type.valueOf() !== PLAIN_TEXT && 'value' in part ? [part.value] : []),
      ...('options' in part ? Object.values(part.options).flatMap(({ value }) => names(value)) : []),
    ]);
  return names(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst());
}

/** Why `text` cannot take the place of `old`. */
function faultOf(text: string, old: string, english: string, folder: string): string | undefined {
  if (!text) return 'the text is empty';
  let names: string[];
  try {
    names = namesIn(text);
  } catch {
    return 'its braces do not match, or what is inside them was changed';
  }
  const optional = /guide|lessons/.test(folder) ? gameWords : [];
  const unknown = names.find((name) => ![...optional, ...namesIn(english)].includes(name));
  const lost = namesIn(old).find((name) => ![...optional, ...names].includes(name));
  return unknown ? `{${unknown}} is not in the English text` : lost && `{${lost}} is missing`;
}

/** Takes each text that the reader has changed, so an old sheet undoes no later work. A row with a fault is left out. */
export async function readSheet(source: string, file: string): Promise<{ corrected: number; faults: string[] }> {
  const [known, changed, faults] = [folders(source), new Map<string, Messages>(), [] as string[]];
  let [found, corrected] = [0, 0];
  for (const { data } of await readWorkbook(file, { parseNumber: String })) {
    const rows = data.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : '')));
    // A reader may have added columns for their notes.
    const column = rows.flat().find((cell) => Object.values(headings).includes(cell.replace('\r', '')));
    const textAt = rows.map((row) => row.indexOf(column ?? '\0')).find((at) => at >= 0);
    rows.forEach((row, index) => {
      const idAt = row.findIndex((cell) => ID.test(cell));
      const [, folder = '', language, key = '', given] = ID.exec(row[idAt] ?? '') ?? [];
      const isHeading = column !== undefined && row.includes(column);
      if (idAt < 0 && !isHeading && row[textAt ?? -1])
        faults.push(`row ${index + 1}: its id is missing or was changed`);
      if (idAt < 0) return;
      found++;
      const typed = (row[textAt ?? idAt - 1] ?? '').replaceAll('\r', '');
      if (checksum(typed) === given) return;
      const name = `${folder}/${language ?? ''}`;
      const texts = known.includes(folder) ? (changed.get(name) ?? messagesIn(source, name)) : {};
      // A straight apostrophe would start a quotation in ICU's syntax.
      const [old, text] = [Object.hasOwn(texts, key) ? texts[key] : undefined, typed.replaceAll("'", '’')];
      const fault = old
        ? faultOf(text, old, messagesIn(source, `${folder}/en`)[key] ?? '', folder)
        : 'the app no longer has this text';
      if (fault) faults.push(`row ${index + 1} (${key}): ${fault}`);
      if (fault || text === old) return;
      changed.set(name, { ...texts, [key]: text });
      corrected++;
    });
  }
  if (found === 0) throw new Error('it has no column of ids, so it is not a sheet of Mekong’s texts');
  for (const [name, texts] of changed)
    writeFileSync(join(source, `${name}.json`), `${JSON.stringify(texts, undefined, 2)}\n`);
  return { corrected, faults };
}
