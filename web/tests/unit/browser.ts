/** As much of a browser as the controllers and the stores need. */
import 'fake-indexeddb/auto';
import { setMaxListeners } from 'node:events';
import { readFile } from 'node:fs/promises';

const realFetch = fetch;
setMaxListeners(0);
const page = new EventTarget();
const stored = new Map<string, string>();

Object.assign(globalThis, {
  addEventListener: page.addEventListener.bind(page),
  removeEventListener: page.removeEventListener.bind(page),
  dispatchEvent: page.dispatchEvent.bind(page),
  document: Object.assign(new EventTarget(), { hidden: true, documentElement: {} }),
  location: { hash: '' },
  history: { state: null, replaceState: () => undefined },
  fetch: async (address: string, init?: RequestInit) =>
    address.startsWith('http')
      ? realFetch(address, init)
      : new Response(await readFile(new URL(`../..${address}`, import.meta.url), 'utf8')),
  scrollTo: () => undefined,
  localStorage: {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
  },
});
Object.defineProperty(globalThis, 'navigator', { value: { language: 'en', languages: ['en'] }, configurable: true });
