/** Which edits a version of an item includes: a version vector. It orders versions without trusting any clock. */
import * as v from 'valibot';
import { fingerprint } from '../../platform/storage/fingerprint';

/**
 * How many edits each device has made. A key that begins with `#` is the app's own: it stands for a first version, a
 * merged one, or automatic changes.
 */
export type Edits = Readonly<Partial<Record<string, number>>>;

const Stamped = v.object({ edits: v.record(v.string(), v.number()) });

/** A stored value without its edits, as text. */
export function contentOf(stored: unknown): string {
  return JSON.stringify({ ...(stored as object), edits: undefined });
}

export function withEdit(edits: Edits, editor: string): Edits {
  return { ...edits, [editor]: (edits[editor] ?? 0) + 1 };
}

/** The edits, and one more that stands for making this value. It is the same on every device. */
export function withOrigin(edits: Edits, value: unknown): Edits {
  return withEdit(edits, `#${fingerprint(contentOf(value))}`);
}

/** A value that has never been edited has none stored. */
export function editsOf(stored: unknown): Edits {
  return v.is(Stamped, stored) ? stored.edits : withOrigin({}, stored);
}

/** The keys under which `edits` holds something that `other` lacks. */
function ahead(edits: Edits, other: Edits): string[] {
  return Object.keys(edits).filter((key) => (edits[key] ?? 0) > (other[key] ?? 0));
}

export function isLater(edits: Edits, other: Edits): boolean {
  return ahead(edits, other).length > 0 && ahead(other, edits).length === 0;
}

/** Whether a person has made an edit that `other` does not include. */
export function hasOwnEdit(edits: Edits, other: Edits): boolean {
  return ahead(edits, other).some((key) => !key.startsWith('#'));
}

export function union(one: Edits, other: Edits): Edits {
  return { ...one, ...Object.fromEntries(ahead(other, one).map((key) => [key, other[key]])) };
}
