import type { Family } from '../../platform/rules/types';
import type { Scene } from './ground';

type Watcher = (family: Family, scene: Scene) => unknown;

let watcher: Watcher | undefined;
let latest: Parameters<Watcher> | undefined;

/** Tells of each board that is drawn, on any screen, so that a class can follow its teacher's. */
export const boardWatcher = {
  /** Gives what to call when the board is no longer shown. */
  tell(family: Family, scene: Scene): () => void {
    latest = [family, scene];
    watcher?.(family, scene);
    return () => (latest = undefined);
  },
  /** It begins with the board that is on the screen. Gives the way to stop. */
  watch(next: Watcher): () => void {
    watcher = next;
    if (latest) next(...latest);
    return () => (watcher = undefined);
  },
};
