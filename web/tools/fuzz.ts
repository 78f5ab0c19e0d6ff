/**
 * Feeds damaged workbooks and links to the app's own WebAssembly, for as many seconds each as the argument says. A reader
 * may refuse, but it may not hang, and a link may not crash it. The workbook's worker takes a crash for a damaged file.
 */
import { unzipSync, unzlibSync, zipSync, zlibSync } from 'fflate';
import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as records from '../src/platform/wasm/records';
import type * as workbooks from '../src/platform/wasm/workbooks';
import { frozenFile } from './frozen';

const SECONDS = Number(process.argv[2] ?? 60);
/** In milliseconds. */
const SLOW = 5000;
const NUMBERS = ['0', '-1', '255', '65536', '1048577', '4294967295', '1e309'];

const file = (path: string): Buffer<ArrayBuffer> => readFileSync(new URL(path, import.meta.url));
const pick = <T>(items: T[]): T => items[randomInt(items.length)] as T;

/** With a few bytes changed, a piece cut out, or a number made extreme. */
function damaged(bytes: Uint8Array): Uint8Array {
  const [copy, at] = [Buffer.from(bytes), randomInt(bytes.length + 1)];
  const way = randomInt(3);
  if (way === 0) return Buffer.concat([copy.subarray(0, at), copy.subarray(at + randomInt(40))]);
  if (way === 1) {
    const rest = copy.toString('latin1', at).replace(/\d+/, pick(NUMBERS));
    return Buffer.concat([copy.subarray(0, at), Buffer.from(rest, 'latin1')]);
  }
  for (let left = randomInt(1, 5); left > 0; left--) copy[randomInt(copy.length + 1)] = randomInt(256);
  return copy;
}

/** A zip file is damaged inside, or its checksums would stop nearly everything. */
function damagedWorkbook(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x50) return damaged(bytes);
  const parts = unzipSync(bytes);
  const [name, part] = pick(Object.entries(parts));
  return zipSync({ ...parts, [name]: damaged(part) }, { level: 0 });
}

/** `check` names what came of an input. Prints how often each came, and saves an input that fails. */
async function fuzz(
  name: string,
  make: () => Uint8Array,
  check: (input: Uint8Array) => Promise<string>,
): Promise<void> {
  const seen: Record<string, number> = {};
  for (const end = Date.now() + 1000 * SECONDS; Date.now() < end;) {
    const [input, started] = [make(), Date.now()];
    try {
      const result = await check(input);
      if (Date.now() - started > SLOW) throw new Error(`It took over ${SLOW} ms.`);
      seen[result] = (seen[result] ?? 0) + 1;
    } catch (cause) {
      const saved = join(tmpdir(), `mekong-${name}-finding`);
      writeFileSync(saved, input);
      throw new Error(`See ${saved}`, { cause });
    }
  }
  console.log(name, seen);
}

records.initSync({ module: file('../src/platform/wasm/records_bg.wasm') });
const links = Object.values(JSON.parse(String(frozenFile('0.1', 'links.json'))) as Record<string, string>);
const studies = links.flatMap((link) => /shared\/1-(.*)/.exec(link)?.[1] ?? []);
await fuzz(
  'link',
  () => damaged(unzlibSync(Buffer.from(pick(studies), 'base64url'))),
  (input) => {
    const opened = records.unpackStudy(`1-${Buffer.from(zlibSync(input)).toString('base64url')}`);
    if ('study' in opened) records.writeStudy(opened.study, 'pgn');
    return Promise.resolve('study' in opened ? 'read' : opened.refusal);
  },
);

const module = new WebAssembly.Module(file('../src/platform/wasm/workbooks_bg.wasm'));
let copies = 0;
/** After a crash the bundle must be loaded afresh. */
async function newReader(): Promise<typeof workbooks> {
  const reader = (await import(`../src/platform/wasm/workbooks.js?${copies++}`)) as typeof workbooks;
  reader.initSync({ module });
  return reader;
}
let reader = await newReader();
const samples = readdirSync(new URL('../tests/unit/workbooks', import.meta.url));
await fuzz(
  'workbook',
  () => damagedWorkbook(file(`../tests/unit/workbooks/${pick(samples)}`)),
  async (input) => {
    try {
      const book = reader.readWorkbook(input);
      return typeof book === 'string' ? book : 'read';
    } catch {
      reader = await newReader();
      return 'crashed, and so damaged';
    }
  },
);
