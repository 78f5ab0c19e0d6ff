import { batch, signal } from '@preact/signals';
import type { Entry, Store } from '../../platform/storage/store';
import { isNewerThan } from '../../platform/storage/version';
import { perOwner, type Owner } from '../owner';
import { contentOf, editsOf, withEdit } from './edits';
import { isDeletion, itemOf, rootId, type Kind } from './kind';
import { Merge } from './merge';

/** How long the app waits for storage that does not answer. */
const TIMEOUT = 3000;
const RETRY_AFTER = 10_000;

export interface Received {
  /** Where each version that was given is now found. */
  ids: string[];
  added: Set<string>;
  updated: number;
  /** How many were left out, because they had been deleted. */
  deleted: number;
}

interface Change<T> {
  /** None for a deletion. */
  item?: T;
  /** Whether it was made from another version than the stored one. */
  isStale: boolean;
  /** Whether only the app has made it, and no person. */
  isAutomatic?: boolean;
}

/** One owner's items of one kind. They are held in memory, and every change is written through. */
export class Collection<T> {
  readonly items = signal<ReadonlyMap<string, T>>(new Map());
  /** Stored values that cannot be read. They are left as they are. */
  readonly unreadable = signal<ReadonlyMap<string, 'damaged' | 'newer'>>(new Map());
  /** Whether the last attempt to use the storage worked. */
  readonly isSaving = signal(true);
  /** The last item that had to go on as a copy, because it had been changed elsewhere too. */
  readonly lastFork = signal<{ from: string; to: string } | undefined>(undefined);
  /** Rises whenever `stored` changes. */
  readonly revision = signal(0);
  /** The stored values as this tab last saw them, deletions included. */
  readonly stored = new Map<string, unknown>();

  /** What is yet to be written. */
  private readonly unsaved = new Map<string, Change<T>>();
  private readonly store: Store;
  private readonly otherTabs: BroadcastChannel;
  private queue: Promise<unknown> = Promise.resolve();
  private loading: Promise<unknown> | undefined;
  private hasReadAll = false;
  private readonly closing = new AbortController();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly kind: Kind<T>,
    private readonly owner: Owner,
  ) {
    this.store = kind.store(owner.id);
    this.otherTabs = new BroadcastChannel(`mekong.${owner.id}.${kind.name}`);
    this.otherTabs.onmessage = ({ data: ids }: MessageEvent<string[]>) => void this.read(ids);
    // A tab that was frozen, or kept for the Back button, has missed the other tabs' messages.
    document.addEventListener(
      'visibilitychange',
      () => {
        void this.flush();
        if (!document.hidden) void this.read(this.loading ? undefined : [...this.stored.keys()]);
      },
      { signal: this.closing.signal },
    );
  }

  /** Reads every item, once. With slow or failing storage it ends without them. */
  async load(): Promise<void> {
    await (this.loading ??= new Promise((resolve) => {
      const timer = setTimeout(() => resolve((this.isSaving.value = false)), TIMEOUT);
      void this.read()
        .finally(() => clearTimeout(timer))
        .then(resolve);
    }));
  }

  /** For work that must not take unread items for absent ones. It waits for as long as it takes, or fails. */
  async loadFully(): Promise<void> {
    await this.load();
    await this.run(async () => (this.hasReadAll ? undefined : this.readNow()));
  }

  /** Reads these items and their copies, or all. Says whether it could. */
  read(ids?: readonly string[]): Promise<boolean> {
    return this.attempt(() => this.readNow(ids));
  }

  /** Whether the id is in use, if only by a deletion. */
  has(id: string): boolean {
    return this.stored.has(id) || this.unsaved.has(id);
  }

  /** `from` is the version that was changed, for a screen that does not follow changes made elsewhere. */
  save(id: string, item: T, from = this.items.peek().get(id)): void {
    const isStale = from !== (this.items.peek().get(id) ?? from) || this.unsaved.get(id)?.isStale === true;
    this.put(id, { item, isStale });
  }

  /** A change that the app makes by itself. Unlike a person's, it is dropped if the item was deleted elsewhere. */
  amend(id: string, change: (item: T) => T): void {
    const [before, waiting] = [this.items.peek().get(id), this.unsaved.get(id)];
    if (before) this.put(id, { ...(waiting ?? { isStale: false, isAutomatic: true }), item: change(before) });
  }

  /** Says whether the deletion has been stored. */
  remove(ids: readonly string[]): Promise<boolean> {
    for (const id of ids) this.unsaved.set(id, { isStale: false });
    const gone = new Set(ids);
    batch(() => {
      this.items.value = new Map([...this.items.peek()].filter(([id]) => !gone.has(id)));
      this.unreadable.value = new Map([...this.unreadable.peek()].filter(([id]) => !gone.has(id)));
    });
    return this.flush();
  }

  /**
   * Merges versions from a file or the server: all of them, or if it fails, none. With `copies`, a version that has
   * since been deleted or cut short here comes back as a copy.
   */
  receive(entries: readonly Entry[], outdated?: 'copies'): Promise<Received> {
    return this.run(async () => {
      await this.write();
      let ids: string[] = [];
      const merge = await this.transact(entries, (merge) => {
        ids = entries.map(([id, value]) => {
          const place = merge.receive(id, value);
          return outdated && !merge.holds(place, id, value) ? merge.keepCopy(id, value) : place;
        });
      });
      this.show(merge);
      return { ids, ...merge.counts(), deleted: ids.filter((id) => isDeletion(merge.get(id))).length };
    });
  }

  /** Every item as it is stored, with the changes that could not be written yet. Fails if it cannot read them. */
  async entries(): Promise<Entry[]> {
    await this.flush();
    await this.run(() => this.readNow());
    const unsaved = [...this.unsaved].map(([id, change]): Entry => [id, this.edited(change, this.stored.get(id))]);
    return [...new Map([...this.stored, ...unsaved])];
  }

  /** Writes what is unsaved, and says whether it could. After a failure it keeps trying. */
  async flush(): Promise<boolean> {
    if (this.unsaved.size === 0 || (await this.attempt(() => this.write()))) return true;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => void this.flush(), RETRY_AFTER);
    return false;
  }

  /** After this, nothing more is read or written. */
  async close(): Promise<void> {
    this.closing.abort();
    this.otherTabs.onmessage = null;
    this.unsaved.clear();
    await this.queue;
  }

  private put(id: string, change: Change<T> & { item: T }): void {
    this.unsaved.set(id, change);
    this.items.value = new Map(this.items.peek()).set(id, change.item);
    void this.flush();
  }

  private run<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => (this.closing.signal.aborted ? Promise.reject(new Error('closed')) : work()));
    this.queue = result.catch(console.warn);
    return result;
  }

  private async attempt(work: () => Promise<void>): Promise<boolean> {
    const hasWorked = await this.run(work).then(
      () => true,
      () => false,
    );
    if (!hasWorked || this.unsaved.size === 0) this.isSaving.value = hasWorked;
    return hasWorked;
  }

  private async readNow(ids?: readonly string[]): Promise<void> {
    this.adopt(await this.store.read(ids?.map(rootId)));
    this.hasReadAll ||= !ids;
  }

  private edited({ item, isAutomatic }: Change<T>, before: unknown): unknown {
    if (item && before === undefined) return item;
    const editor = isAutomatic ? `#${this.owner.editor}` : this.owner.editor;
    return { ...(item ?? { deleted: true }), edits: withEdit(editsOf(before), editor) };
  }

  private async write(): Promise<void> {
    const changes = [...this.unsaved];
    if (changes.length === 0) return;
    const merge = await this.transact(changes, (merge) => {
      for (const [id, change] of changes) {
        const [{ item, isStale }, stored] = [change, merge.get(id)];
        const isAsSeen = !isStale && JSON.stringify(stored) === JSON.stringify(this.stored.get(id));
        const isInPlace = !item || stored === undefined || (isAsSeen && itemOf(this.kind, id, stored));
        if (isInPlace) merge.set(id, this.edited(change, stored));
        else merge.combine(id, this.edited(change, stored), stored, stored);
      }
    });
    for (const [id, change] of changes) {
      const [latest, stored] = [this.unsaved.get(id), merge.get(id)];
      // A kind without copies has nowhere to put a change to a newer release's value, so that stays unsaved.
      if (latest === change && (this.kind.copy ?? itemOf(this.kind, id, stored))) this.unsaved.delete(id);
      else if (latest) latest.isStale ||= contentOf(stored) !== contentOf(change.item);
      if (this.unsaved.has(id)) this.stored.set(id, stored);
      else this.stored.delete(id);
    }
    this.show(merge);
  }

  /** Runs a merge on these items in one transaction. */
  private async transact(entries: readonly Entry[], apply: (merge: Merge<T>) => void): Promise<Merge<T>> {
    let merge = new Merge(this.kind, new Map());
    await this.store.update([...new Set(entries.map(([id]) => rootId(id)))], (stored) => {
      apply((merge = new Merge(this.kind, new Map(stored))));
      return [...merge.changed];
    });
    if (merge.changed.size > 0) this.otherTabs.postMessage([...merge.changed.keys()]);
    return merge;
  }

  private show(merge: Merge<T>): void {
    batch(() => {
      this.adopt(merge.entries());
      for (const [from, to] of merge.moved) {
        // A change that was made while the copy was being written belongs to the copy too.
        const later = this.unsaved.get(from)?.item;
        if (later && this.kind.copy) this.save(to, this.kind.copy(later, to));
        this.unsaved.delete(from);
        this.stored.delete(from);
        this.adopt([[from, merge.get(from)]]);
        this.lastFork.value = { from, to };
      }
    });
  }

  private adopt(entries: readonly Entry[]): void {
    const isNews = ([id, value]: Entry): boolean =>
      !this.unsaved.has(id) && (!this.stored.has(id) || JSON.stringify(value) !== JSON.stringify(this.stored.get(id)));
    const news = entries.filter(isNews);
    if (news.length === 0) return;
    const [items, unreadable] = [new Map(this.items.peek()), new Map(this.unreadable.peek())];
    for (const [id, value] of news) {
      const item = itemOf(this.kind, id, value);
      this.stored.set(id, value);
      // An item that says the same stays the same object, so that nothing is worked out from it again.
      if (!item) items.delete(id);
      else if (contentOf(item) !== contentOf(items.get(id))) items.set(id, item);
      if (item ?? isDeletion(value)) unreadable.delete(id);
      else unreadable.set(id, isNewerThan(this.kind.version, value) ? 'newer' : 'damaged');
    }
    batch(() => {
      [this.items.value, this.unreadable.value] = [items, unreadable];
      this.revision.value++;
    });
  }
}

/** Gives each owner's collection of this kind. With no owner named, the present one's. */
export function collectionOf<T>(kind: Kind<T>): (owner?: Owner) => Collection<T> {
  return perOwner((owner) => new Collection(kind, owner));
}
