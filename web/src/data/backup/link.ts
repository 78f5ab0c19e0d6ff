/** A backup as text that fits in a link, to carry the players' things to another browser on the same phone. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { readBackup, type Refusal, type Saved } from './file';
import { parts } from './restore';

/** A stranger's link must not fill the memory. */
const MOST_BYTES = 50_000_000;

export async function toPayload(backup: Blob): Promise<string> {
  const packed = deflateSync(new Uint8Array(await backup.arrayBuffer()), { level: 9 });
  return btoa(strFromU8(packed, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function fromPayload(payload: string): Promise<Saved[] | Refusal> {
  try {
    const packed = strToU8(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), true);
    return await readBackup(new Blob([inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }).slice()]), parts);
  } catch {
    return 'damaged';
  }
}

/** Reads what was pasted: such a link, or a backup's own text. */
export function fromPasted(text: string): Promise<Saved[] | Refusal> {
  const payload = /#\/arrive\/([\w-]+)/.exec(text)?.[1];
  return payload ? fromPayload(payload) : readBackup(new Blob([text.trim()]), parts);
}
