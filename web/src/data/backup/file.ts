/** The backup file: JSON that says what it is, in which version, with a checksum of its contents. */
import { fingerprint } from '../../platform/storage/fingerprint';
import type { Entry } from '../../platform/storage/store';
import { isNewerThan } from '../../platform/storage/version';

const KIND = 'mekong-backup';
const VERSION = 1;
/** The kind comes first, so that a video picked by mistake is refused without being read. */
const HEAD_BYTES = 200;

/** Each part of the device's storage, as its keys and values. */
export type Contents = Partial<Record<string, Entry[]>>;
export type Refusal = 'foreign' | 'damaged' | 'newer';

export function writeBackup(contents: Contents): string {
  return JSON.stringify({ kind: KIND, version: VERSION, checksum: fingerprint(JSON.stringify(contents)), contents });
}

function isEntries(value: unknown): boolean {
  return Array.isArray(value) && value.every((entry) => Array.isArray(entry) && typeof entry[0] === 'string');
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    return {};
  }
}

/** `parts` are the names that this version knows. A file with any other would not be restored whole. */
export async function readBackup(file: Blob, parts: readonly string[]): Promise<Contents | Refusal> {
  if (!(await file.slice(0, HEAD_BYTES).text()).includes(`"${KIND}"`)) return 'foreign';
  const { version, checksum, contents } = parse(await file.text());
  if (isNewerThan(VERSION, { version })) return 'newer';
  if (version !== VERSION || !contents || checksum !== fingerprint(JSON.stringify(contents))) return 'damaged';
  if (Object.keys(contents).some((part) => !parts.includes(part))) return 'newer';
  return Object.values(contents).every(isEntries) ? contents : 'damaged';
}
