import { cleanupOutdatedCaches, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** The parts of a service worker's scope that are used here; its full types clash with the page's. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]> };
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'activate' | 'message',
    listener: (event: { ports: MessagePort[]; waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** A new version waits until every tab is closed, or until the only tab asks for it, so it never interrupts a game. */
async function takeOverIfAlone(asker?: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
  else asker?.postMessage('other tabs are open');
}

self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
