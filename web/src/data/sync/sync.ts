/**
 * Keeps one player's things equal to the server's copy. The server takes changes only from a device that has seen all
 * that it holds, so every merge happens on a device.
 */
import type { SyncAnswer, SyncItem as Item, SyncRequest } from '../../platform/api/generated';
import type { Answer } from '../../platform/api/request';
import { fingerprint } from '../../platform/storage/fingerprint';
import { readLedger, writeLedger } from '../../platform/storage/ledger';
import { contentOf, editsOf } from '../collection/edits';
import { isDeletion } from '../collection/kind';
import { collectionsOf, type AnyCollection } from '../library';
import type { Owner } from '../owner';
import { preferenceNames } from '../preferences';

/** The server's limit, in bytes. */
const LARGEST_ITEM = 2_000_000;
/** Few enough bytes that a slow connection sends them in time. */
const BATCH = { bytes: 256_000, items: 1000 };

export type Send = (body: SyncRequest) => Promise<Answer<SyncAnswer>>;

const signatures = new WeakMap<object, string>();

/** Equal for the same version on every device. */
function signatureOf(value: unknown): string {
  const key = Object(value) as object;
  const signature = signatures.get(key) ?? fingerprint(contentOf(value) + Object.entries(editsOf(value)).sort().join());
  signatures.set(key, signature);
  return signature;
}

function keyOf({ collection, id }: Item): string {
  return `${collection}/${id}`;
}

/** The first of these that fit one request. Deletions go by themselves, since a full account still takes them. */
export function batchOf(unsent: Item[]): Item[] {
  const deletions = unsent.filter(({ value }) => isDeletion(value));
  const batch: Item[] = [];
  let total = 0;
  for (const item of deletions.length > 0 ? deletions : unsent) {
    const bytes = new TextEncoder().encode(JSON.stringify(item)).length;
    if (bytes > LARGEST_ITEM) continue;
    if (batch.length === BATCH.items || (total > 0 && total + bytes > BATCH.bytes)) break;
    batch.push(item);
    total += bytes;
  }
  return batch;
}

export class Sync {
  private readonly collections: AnyCollection[];
  /** The signature of each version that the server holds, and the cursor. */
  private ledger: Map<string, string> | undefined;
  /** Whether the ledger in storage lacks something that this one has. */
  private isLedgerUnsaved = false;
  /** A ledger holds for one account, and for the things that one release knows. */
  private readonly scope: string;

  constructor(
    private readonly player: Owner,
    account: string,
    private readonly send: Send,
  ) {
    this.collections = collectionsOf(player);
    this.scope = [account, ...this.collections.map(({ kind }) => kind.name), ...preferenceNames].join();
  }

  /** The versions that the server is not known to hold. */
  async unsent(): Promise<Item[]> {
    const ledger = await this.open();
    await Promise.all(this.collections.map((collection) => collection.flush()));
    return this.collections.flatMap(({ kind, stored, unreadable }) =>
      [...stored]
        .map(([id, value]) => ({ collection: kind.name, id, value }))
        .filter((item) => !unreadable.peek().has(item.id) && ledger.get(keyOf(item)) !== signatureOf(item.value)),
    );
  }

  /** Goes on until both sides hold the same, and gives the server's last answer. Fails if the device cannot store. */
  async run(): Promise<Answer<SyncAnswer>> {
    let items = batchOf(await this.unsent());
    for (;;) {
      const answer = await this.send({ cursor: this.ledger?.get('cursor'), items });
      if (!answer.ok) return answer;
      const { cursor, stored, reset, more } = answer.value;
      await this.note(stored ? items : await this.merge(answer.value.items), cursor, reset);
      items = more ? [] : batchOf(await this.unsent());
      if (!more && items.length === 0) return answer;
    }
  }

  private async open(): Promise<Map<string, string>> {
    if (this.ledger) return this.ledger;
    const [ledger] = await Promise.all([readLedger(this.player.id), ...this.collections.map((one) => one.loadFully())]);
    // If the browser has dropped some of the device's things, they are fetched again.
    const isLost = (key: string): boolean =>
      this.collections.some(
        ({ kind: { name }, stored }) =>
          name !== 'preferences' && key.startsWith(`${name}/`) && !stored.has(key.slice(name.length + 1)),
      );
    const holds = ledger.get('scope') === this.scope && ![...ledger.keys()].some(isLost);
    return (this.ledger ??= holds ? ledger : new Map<string, string>());
  }

  /** Gives those of the items that this release has a collection for. */
  private async merge(items: Item[]): Promise<Item[]> {
    const known = this.collections.map(({ kind }) => items.filter(({ collection }) => collection === kind.name));
    for (const [index, some] of known.entries()) {
      if (some.length > 0) await this.collections[index]?.receive(some.map(({ id, value }) => [id, value]));
    }
    return known.flat();
  }

  /** After a reset, the server's copy is not the one that the ledger described: it was restored or emptied. */
  private async note(held: Item[], cursor: string, isReset: boolean): Promise<void> {
    const before = await this.open();
    if (held.length === 0 && !isReset && before.get('cursor') === cursor) return;
    const notes = new Map(held.map((item) => [keyOf(item), signatureOf(item.value)]));
    notes.set('cursor', cursor).set('scope', this.scope);
    const replaces = isReset || before.size === 0;
    if (replaces) before.clear();
    for (const [key, value] of notes) before.set(key, value);
    const isWhole = replaces || this.isLedgerUnsaved;
    // A full device can still send its things.
    this.isLedgerUnsaved = await writeLedger(this.player.id, isWhole ? before : notes, isWhole).then(
      () => false,
      () => true,
    );
  }
}
