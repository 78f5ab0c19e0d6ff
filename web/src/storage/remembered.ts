import { signal, type ReadonlySignal } from '@preact/signals';

const VERSION = 1;

/** For the fields that take only some values, which those are. */
type Allowed<T> = { [Field in keyof T]?: readonly T[Field][] };

function read<T extends object>(key: string, defaults: T, allowed: Allowed<T>): T {
  try {
    const stored = Object.entries(JSON.parse(localStorage.getItem(key) ?? '{}') as object) as [keyof T, T[keyof T]][];
    const isValid = (field: keyof T, value: T[keyof T]): boolean =>
      allowed[field]?.includes(value) ?? typeof value === typeof defaults[field];
    return { ...defaults, ...Object.fromEntries(stored.filter(([field, value]) => isValid(field, value))) };
  } catch {
    return defaults;
  }
}

/** Choices that are kept on the device and shared between tabs. A missing or damaged field takes its default. */
export function remembered<T extends object>(
  name: string,
  defaults: T,
  allowed: Allowed<T>,
): [ReadonlySignal<T>, (change: Partial<T>) => void] {
  const key = `mekong.${name}`;
  const current = signal(read(key, defaults, allowed));
  addEventListener('storage', (event) => {
    if (event.key === key) current.value = read(key, defaults, allowed);
  });
  const change = (change: Partial<T>): void => {
    current.value = { ...current.value, ...change };
    try {
      localStorage.setItem(key, JSON.stringify({ ...current.value, version: VERSION }));
    } catch {
      // The choice still holds until the page is closed, and the games' storage shows the warning.
    }
  };
  return [current, change];
}
