/** The one merge. Another tab, a backup file and the server are all sources of versions, and go through it. */
import { fingerprint } from '../../platform/storage/fingerprint';
import type { Entry } from '../../platform/storage/store';
import { contentOf, editsOf, hasOwnEdit, isLater, union, withEdit, withOrigin, type Edits } from './edits';
import { isDeletion, itemOf, rootId, type Kind } from './kind';

/** Merges versions into some stored values, which must include the copies of each item that is merged. */
export class Merge<T> {
  /** The values to write, by id. */
  readonly changed = new Map<string, unknown>();
  /** Where a version of this device's has gone, if it had to give up its id. */
  readonly moved = new Map<string, string>();

  constructor(
    private readonly kind: Kind<T>,
    private readonly stored: ReadonlyMap<string, unknown>,
  ) {}

  get(id: string): unknown {
    return this.changed.get(id) ?? this.stored.get(id);
  }

  set(id: string, value: unknown): void {
    if (JSON.stringify(value) !== JSON.stringify(this.get(id))) this.changed.set(id, value);
  }

  entries(): Entry[] {
    return [...new Map([...this.stored, ...this.changed])];
  }

  counts(): { added: Set<string>; updated: number } {
    const changed = [...this.changed].filter(([id, value]) => contentOf(value) !== contentOf(this.stored.get(id)));
    const added = new Set(changed.map(([id]) => id).filter((id) => !this.stored.has(id)));
    return { added, updated: changed.length - added.size };
  }

  /** Whether what is stored under `place` includes this version of the item `id`. */
  holds(place: string, id: string, version: unknown): boolean {
    const [kept, item] = [itemOf(this.kind, place, this.get(place)), itemOf(this.kind, id, version)];
    return !item || (kept !== undefined && this.kind.join(kept, item) === kept);
  }

  /** Takes in a version from elsewhere. Returns the id under which what it holds is now found. */
  receive(id: string, theirs: unknown): string {
    const ours = this.get(id);
    if (ours === undefined || isLater(editsOf(theirs), editsOf(ours))) this.set(id, theirs);
    else if (!isLater(editsOf(ours), editsOf(theirs))) return this.combine(id, ours, theirs);
    return id;
  }

  /** For two versions of which neither was made from the other. If they cannot join, `holder` keeps the id. */
  combine(id: string, ours: unknown, theirs: unknown, holder = this.holderOf(id, ours, theirs)): string {
    const edits = union(editsOf(ours), editsOf(theirs));
    const [ourItem, theirItem] = [itemOf(this.kind, id, ours), itemOf(this.kind, id, theirs)];
    const joined = ourItem && theirItem && this.kind.join(ourItem, theirItem);
    if (contentOf(ours) === contentOf(theirs)) {
      if (isLater(edits, editsOf(ours)) || ours !== this.get(id)) this.set(id, { ...(ours as object), edits });
    } else if (joined) {
      this.setMerged(id, joined, edits);
    } else {
      const other = holder === ours ? theirs : ours;
      if (isDeletion(holder) || itemOf(this.kind, id, holder)) this.setMerged(id, holder, edits);
      else this.set(id, holder);
      // Of a deleted item, only work that the person who deleted it never saw is kept.
      if (isDeletion(other) || (isDeletion(holder) && !hasOwnEdit(editsOf(other), editsOf(holder)))) return id;
      const copy = this.keepCopy(id, other);
      if (other === theirs) return copy;
      if (copy !== id) this.moved.set(id, copy);
    }
    return id;
  }

  private setMerged(id: string, value: unknown, edits: Edits): void {
    this.set(id, { ...(value as object), edits: withOrigin(edits, value) });
  }

  /** The same on every device: a deletion, then what this release cannot read, then as the kind says. */
  private holderOf(id: string, ...versions: [unknown, unknown]): unknown {
    const [first = 0, second = 0] = versions.map((version) => {
      const item = itemOf(this.kind, id, version);
      return item ? (this.kind.precedence?.(item) ?? 0) : isDeletion(version) ? Infinity : Number.MAX_VALUE;
    });
    const isFirst = first === second ? contentOf(versions[0]) < contentOf(versions[1]) : first > second;
    return versions[isFirst ? 0 : 1];
  }

  /** Keeps a version beside the one that has its id: in a copy that it joins, or else as a new one. */
  keepCopy(id: string, version: unknown): string {
    const { kind } = this;
    const item = itemOf(kind, id, version);
    if (!kind.copy) return id;
    for (const [other, value] of this.entries()) {
      const known = other !== id && rootId(other) === rootId(id) && itemOf(kind, other, value);
      const joined = item && known && kind.join(known, kind.copy(item, other));
      if (!joined) continue;
      // It brings someone's work into the copy, so it counts as an edit of theirs.
      const edits = withEdit(editsOf(value), fingerprint(contentOf(joined)));
      if (contentOf(joined) !== contentOf(known)) this.set(other, { ...joined, edits });
      return other;
    }
    let number = parseInt(fingerprint(contentOf(version)), 36);
    while (item && this.get(`${rootId(id)}-${number}`) !== undefined) number++;
    const free = `${rootId(id)}-${number}`;
    this.set(free, item ? kind.copy(item, free) : version);
    return free;
  }
}
