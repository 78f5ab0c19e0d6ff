/** State that belongs to an entry of the history: Back finds it again, and a new visit or a reload starts afresh. */
import { signal } from '@preact/signals';
import { owner } from '../data/owner';
import { visit } from './visits';

/** A value that is made once for each visit, such as a controller. `name` tells it from the screen's others. */
export function useKept<T>(name: string, create: () => T): T {
  // Back may lead to a screen that another player left.
  const [{ kept }, key] = [visit.value, `${owner.value.id} ${name}`];
  if (!kept.has(key)) kept.set(key, create());
  return kept.get(key) as T;
}

/** Like `useState`. */
export function useKeptState<T>(name: string, initial: T): [T, (value: T) => void] {
  const state = useKept(name, () => signal(initial));
  return [state.value, (value) => (state.value = value)];
}
