import { cleanupOutdatedCaches, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { Assets } from './assets';
import { receiveShared } from './inbox';

interface WorkerEvent {
  data: unknown;
  ports: MessagePort[];
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

/** The parts of a service worker's scope that are used here; its full types clash with the page's. */
declare const self: {
  /** The build gives `bytes` to the large files. */
  __WB_MANIFEST: (PrecacheEntry & { bytes?: number })[];
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]> };
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch' | 'message', listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const files = self.__WB_MANIFEST;
const isAsset = ({ url }: PrecacheEntry): boolean => url.startsWith('assets/');
const assets = new Assets(
  `mekong-assets-${scope}`,
  files.filter(isAsset).map(({ url, bytes }) => ({ url: scope + url, bytes })),
);

// These few keep their names from version to version.
precacheAndRoute(
  files.filter((file) => !isAsset(file)),
  { ignoreURLParametersMatching: [/.*/] },
);
cleanupOutdatedCaches();

self.addEventListener('install', (event) => event.waitUntil(assets.install()));
self.addEventListener('activate', (event) => event.waitUntil(Promise.all([self.clients.claim(), assets.deleteOld()])));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (assets.has(request.url)) event.respondWith(assets.get(request.url, (work) => event.waitUntil(work)));
  if (request.method === 'POST' && request.url === `${scope}share`)
    event.respondWith(receiveShared(request, scope).then((address) => Response.redirect(address, 303)));
});

/** A new version waits until every tab is closed, or until the only tab asks for it, so it never interrupts a game. */
async function takeOverIfAlone(asker?: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
  else asker?.postMessage('other tabs are open');
}

async function tellMissingBytes(fetchFirst: boolean, asker?: MessagePort): Promise<void> {
  if (fetchFirst) await assets.fetch(await assets.missing()).catch(console.warn);
  asker?.postMessage((await assets.missing()).reduce((sum, { bytes = 1 }) => sum + bytes, 0));
}

self.addEventListener('message', (event) => {
  const { data, ports } = event;
  event.waitUntil(data === 'take over' ? takeOverIfAlone(ports[0]) : tellMissingBytes(data === 'fetch all', ports[0]));
});
