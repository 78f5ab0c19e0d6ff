/** The owners of the things on this device: one for each player. */
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { randomId } from '../platform/random';
import { remembered, tabPlayer, type Changeable, type Fields, type ValuesOf } from '../platform/storage/local';

const Owner = v.object({
  /** Names the owner's storage. The first owner's is empty, and has what release 0.1 stored. */
  id: v.string(),
  /** Names this device in the owner's edits. */
  editor: v.string(),
});

export type Owner = v.InferOutput<typeof Owner>;

const first = { id: '', editor: randomId() };
const [device, changeDevice] = remembered('players', {
  owners: v.fallback(v.pipe(v.array(Owner), v.nonEmpty()), [first]),
  /** Whose things a new tab shows. */
  latest: v.fallback(v.string(), ''),
});

export const owners = computed(() => device.value.owners);

function ownerWith(id: string | undefined): Owner | undefined {
  return owners.peek().find((one) => one.id === id);
}

/** Whose things this tab shows. A change of player in another tab leaves it alone. */
export const owner = signal(ownerWith(tabPlayer.get()) ?? ownerWith(device.peek().latest) ?? owners.peek()[0] ?? first);

export function setOwners(all: Owner[]): void {
  changeDevice({ owners: all });
}

export function setOwner(next: Owner): void {
  tabPlayer.set(next.id);
  changeDevice({ owners: owners.peek(), latest: next.id });
  owner.value = next;
}

/** Makes a thing once for each owner. With no owner named, it gives the present one's. */
export function perOwner<T>(make: (owner: Owner) => T): (whose?: Owner) => T {
  const made = new Map<string, T>();
  return (whose = owner.value) => {
    if (!made.has(whose.id)) made.set(whose.id, make(whose));
    return made.get(whose.id) as T;
  };
}

/**
 * The present player's value of something that stays on this device, such as a secret. The third part gives a named
 * player's, for code that waits for an answer: by then someone else may be playing.
 */
export function personal<F extends Fields>(
  name: string,
  fields: F,
): [...Changeable<ValuesOf<F>>, (whose: Owner) => Changeable<ValuesOf<F>>] {
  const valueOf = perOwner(({ id }) => remembered(name, fields, id));
  return [computed(() => valueOf()[0].value), (change) => valueOf(owner.peek())[1](change), valueOf];
}
