/** `localStorage`, for small values that are wanted at once. Each is a JSON object. */
import { signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { storageName, type Entry, type Store } from './store';
import { isNewerThan } from './version';

const VERSION = 1;

/** Every field has a fallback, which it takes if it is missing or damaged. */
export type Fields = v.ObjectEntries;
export type ValuesOf<F extends Fields> = v.InferOutput<v.ObjectSchema<F, undefined>>;
export type Changeable<T> = [ReadonlySignal<T>, (change: Partial<T>) => void];

/** A field that holds one of these values. */
export function oneOf<const T extends string | number, const Usual extends T | undefined>(
  options: readonly T[],
  usual: Usual,
): v.GenericSchema<unknown, T | Usual> {
  return v.fallback(v.picklist(options) as v.GenericSchema<unknown, T | Usual>, () => usual);
}

export function flag(usual: boolean): v.GenericSchema<unknown, boolean> {
  return v.fallback(v.boolean(), usual);
}

function read(key: string): object | undefined {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    return v.is(v.object({}), value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** It takes only the ids that are listed, so that nothing from outside can reach another key. */
export function localStore(known: readonly string[]): (owner: string) => Store {
  return (owner) => {
    const entries = (ids = known): Entry[] =>
      ids.map((id): Entry => [id, known.includes(id) && read(storageName(owner, id))]).filter(([, value]) => value);
    return {
      read: (ids) => Promise.resolve(entries(ids)),
      update: (ids, change) =>
        new Promise((resolve) => {
          for (const [id, value] of change(entries(ids))) {
            if (known.includes(id)) localStorage.setItem(storageName(owner, id), JSON.stringify(value));
          }
          resolve();
        }),
    };
  };
}

/** A value that stays on this device, and is shared between its tabs. No backup or server takes it. */
export function remembered<F extends Fields>(name: string, fields: F, owner = ''): Changeable<ValuesOf<F>> {
  const key = storageName(owner, name);
  const stored = (): object => (isNewerThan(VERSION, read(key)) ? {} : (read(key) ?? {}));
  const checked = (): ValuesOf<F> => v.parse(v.object(fields), stored());
  const current = signal(checked());
  addEventListener('storage', (event) => event.key === key && (current.value = checked()));
  // A page that was kept for the Back button has missed those, and would overwrite what other tabs have stored.
  addEventListener('pageshow', (event) => event.persisted && (current.value = checked()));
  const change = (change: Partial<ValuesOf<F>>): void => {
    current.value = { ...current.peek(), ...change };
    if (isNewerThan(VERSION, read(key))) return;
    try {
      localStorage.setItem(key, JSON.stringify({ ...stored(), ...change, version: VERSION }));
    } catch {
      // It still holds until the page is closed. If storage has failed, the games' collection shows the warning.
    }
  };
  return [current, change];
}

/** A text that belongs to this tab, and outlasts a reload. */
export function tabText(name: string): { get(): string | undefined; set(text: string): void } {
  return {
    get() {
      try {
        return sessionStorage.getItem(`mekong.${name}`) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(text) {
      try {
        sessionStorage.setItem(`mekong.${name}`, text);
      } catch {
        // It is then lost in a reload.
      }
    },
  };
}

/** Who is playing in this tab. Without it, the tab shows the device's latest player. */
export const tabPlayer = tabText('player');
