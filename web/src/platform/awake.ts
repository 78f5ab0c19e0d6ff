/* eslint-disable browsers/supported-apis -- A browser with `wakeLock` has all its parts. */

/** Keeps the screen on until the result is called, where the browser can. */
export function keepAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => undefined;
  let held: Promise<unknown> = Promise.resolve();
  const release = (): void => void held.then((lock) => (lock as WakeLockSentinel | undefined)?.release());
  // The browser lets go whenever the page is hidden.
  const hold = (): void => {
    release();
    // A phone that is saving its battery may refuse.
    if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => undefined);
  };
  hold();
  document.addEventListener('visibilitychange', hold);
  return () => {
    document.removeEventListener('visibilitychange', hold);
    release();
  };
}
