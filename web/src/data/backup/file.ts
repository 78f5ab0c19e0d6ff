/** The backup file: JSON that says what it is, in which version, with a checksum of its contents. */
import * as v from 'valibot';
import { fingerprint } from '../../platform/storage/fingerprint';
import type { Entry } from '../../platform/storage/store';
import { isNewerThan } from '../../platform/storage/version';

const KIND = 'mekong-backup';
/** A file of one player's things is in version 1, and a file of several players' in version 2. */
const VERSION = 2;
/** The kind comes first, so that a video picked by mistake is refused without being read. */
const HEAD_BYTES = 200;

/** Each part of a player's things, as its keys and values. */
export type Contents = Partial<Record<string, Entry[]>>;
export type Refusal = 'foreign' | 'damaged' | 'newer';

const Saved = v.object({
  /** Release 0.1 and tournament files name nobody. */
  player: v.optional(v.object({ editor: v.string(), name: v.string() })),
  contents: v.custom<Contents>((parts) => v.is(v.record(v.string(), v.array(v.looseTuple([v.string()]))), parts)),
});

export type Saved = v.InferOutput<typeof Saved>;

const Backup = v.variant('version', [
  v.object({ version: v.literal(1), checksum: v.string(), ...Saved.entries }),
  v.object({ version: v.literal(2), checksum: v.string(), players: v.array(Saved) }),
]);

function checksumOf(value: unknown): string {
  return fingerprint(JSON.stringify(value));
}

export function writeBackup(...players: Saved[]): string {
  const [only] = players.length === 1 ? players : [];
  const body = only
    ? { version: 1, checksum: checksumOf(only.contents), ...only }
    : { version: 2, checksum: checksumOf(players), players };
  return JSON.stringify({ kind: KIND, ...body });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `parts` are the names that this version knows. A file with any other would not be restored whole. */
export async function readBackup(file: Blob, parts: readonly string[]): Promise<Saved[] | Refusal> {
  if (!(await file.slice(0, HEAD_BYTES).text()).includes(`"${KIND}"`)) return 'foreign';
  const backup = parse(await file.text());
  if (isNewerThan(VERSION, backup)) return 'newer';
  if (!v.is(Backup, backup)) return 'damaged';
  if (backup.checksum !== checksumOf(backup.version === 1 ? backup.contents : backup.players)) return 'damaged';
  const players = backup.version === 1 ? [{ player: backup.player, contents: backup.contents }] : backup.players;
  return players.every(({ contents }) => Object.keys(contents).every((part) => parts.includes(part)))
    ? players
    : 'newer';
}
