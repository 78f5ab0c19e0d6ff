import { signal } from '@preact/signals';
import { randomId } from '../platform/random';

export interface Owner {
  /** Names the owner's storage. */
  id: string;
  /** Names this device in the owner's edits. */
  editor: string;
}

/** Whose things this tab shows. */
export const owner = signal<Owner>({ id: '', editor: randomId() });

/** Makes a thing once for each owner. With no owner named, it gives the present one's. */
export function perOwner<T>(make: (owner: Owner) => T): (whose?: Owner) => T {
  const made = new Map<string, T>();
  return (whose = owner.value) => {
    const thing = made.get(whose.editor) ?? make(whose);
    made.set(whose.editor, thing);
    return thing;
  };
}
