/** State that belongs to an entry of the history: Back finds it again, and a new visit or a reload starts afresh. */
import { signal } from '@preact/signals';
import { visit } from './visits';

/** A value that is made once for each visit, such as a controller. `name` tells it from the screen's others. */
export function useKept<T>(name: string, create: () => T): T {
  const { kept } = visit.value;
  if (!kept.has(name)) kept.set(name, create());
  return kept.get(name) as T;
}

/** Like `useState`. */
export function useKeptState<T>(name: string, initial: T): [T, (value: T) => void] {
  const state = useKept(name, () => signal(initial));
  return [state.value, (value) => (state.value = value)];
}
