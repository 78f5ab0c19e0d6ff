import { signal, type ReadonlySignal } from '@preact/signals';
import { isNewerThan } from './version';

const VERSION = 1;

/** For the fields that take only some values, which those are. */
type Allowed<T> = { [Field in keyof T]?: readonly T[Field][] };

function keyOf(name: string): string {
  return `mekong.${name}`;
}

function parsed(name: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(keyOf(name)) ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** The fields that have been set on this device, unchecked. Those left at their defaults are not stored. */
export function storedFields(name: string): Record<string, unknown> {
  const fields = parsed(name);
  return isNewerThan(VERSION, fields) ? {} : fields;
}

function write(name: string, fields: object): void {
  if (isNewerThan(VERSION, parsed(name))) throw new Error(`${keyOf(name)} is from a newer version`);
  localStorage.setItem(keyOf(name), JSON.stringify({ ...fields, version: VERSION }));
}

/** Replaces what is stored under a name, for this tab too. Throws if it cannot. */
export function storeFields(name: string, fields: object): void {
  write(name, fields);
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
  // A page that was kept for the Back button has missed those, and would overwrite what other tabs have stored.
  addEventListener('pageshow', (event) => {
    if (event.persisted) current.value = read(name, defaults, allowed);
  });
  const change = (change: Partial<T>): void => {
    current.value = { ...current.value, ...change };
    try {
      write(name, { ...storedFields(name), ...change });
    } catch {
      // The choice still holds until the page is closed. If storage has failed, the games' storage shows the warning.
    }
  };
  return [current, change];
}
