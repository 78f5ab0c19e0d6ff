/** A test reloads within a millisecond of a tap, which no person does, and would cut the tap's write short. */
import type { Page } from '@playwright/test';

declare global {
  interface Window {
    /** The transactions that may write and have yet to end. */
    openWrites?: number;
  }
}

/** Runs in the browser. */
export function countWrites() {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is applied to its database below.
  const { transaction } = IDBDatabase.prototype;
  const count = (change: number) => (window.openWrites = (window.openWrites ?? 0) + change);
  IDBDatabase.prototype.transaction = function (...terms) {
    const opened = transaction.apply(this, terms);
    if (opened.mode === 'readwrite') {
      count(1);
      for (const end of ['complete', 'abort']) opened.addEventListener(end, () => count(-1));
    }
    return opened;
  };
}

export function reloadAfterWrites(page: Page) {
  const reload = page.reload.bind(page);
  page.reload = async (options) => {
    await page.waitForFunction(() => !window.openWrites, undefined, { polling: 20 });
    return reload(options);
  };
}
