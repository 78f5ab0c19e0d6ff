import { signal, type ReadonlySignal } from '@preact/signals';

const VERSION = 1;

/** For the fields that take only some values, which those are. */
type Allowed<T> = { [Field in keyof T]?: readonly T[Field][] };

function keyOf(name: string): string {
  return `mekong.${name}`;
}

/** The fields that have been set on this device, unchecked. Those left at their defaults are not stored. */
export function storedFields(name: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(keyOf(name)) ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** Replaces what is stored under a name, for this tab too. */
export function storeFields(name: string, fields: object): void {
  localStorage.setItem(keyOf(name), JSON.stringify({ ...fields, version: VERSION }));
  dispatchEvent(new StorageEvent('storage', { key: keyOf(name) }));
}

function read<T extends object>(name: string, defaults: T, allowed: Allowed<T>): T {
  const stored = Object.entries(storedFields(name)) as [keyof T, T[keyof T]][];
  const isValid = (field: keyof T, value: T[keyof T]): boolean =>
    allowed[field]?.includes(value) ?? typeof value === typeof defaults[field];
  return { ...defaults, ...Object.fromEntries(stored.filter(([field, value]) => isValid(field, value))) };
}

/** Choices that are kept on the device and shared between tabs. A missing or damaged field takes its default. */
export function remembered<T extends object>(
  name: string,
  defaults: T,
  allowed: Allowed<T>,
): [ReadonlySignal<T>, (change: Partial<T>) => void] {
  const key = keyOf(name);
  const current = signal(read(name, defaults, allowed));
  addEventListener('storage', (event) => {
    if (event.key === key) current.value = read(name, defaults, allowed);
  });
  const change = (change: Partial<T>): void => {
    current.value = { ...current.value, ...change };
    try {
      localStorage.setItem(key, JSON.stringify({ ...storedFields(name), ...change, version: VERSION }));
    } catch {
      // The choice still holds until the page is closed, and the games' storage shows the warning.
    }
  };
  return [current, change];
}
