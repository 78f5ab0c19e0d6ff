/** The service worker's cache of the files in `assets`. Each name holds a hash of the contents, so a kept file is never stale. */
import { simd } from 'wasm-feature-detect';

export interface Asset {
  url: string;
  /** Its size on the network, if it is so large that it waits to be asked for. */
  bytes?: number;
}

/** Workbox would fetch one at a time, and on a slow network hundreds of small files are mostly waiting. */
const AT_ONCE = 4;

/** The same for every version of a file. */
function stemOf(url: string): string {
  return url.replace(/-[\w-]{8}(\.\w+)$/, '$1');
}

export class Assets {
  constructor(
    private readonly name: string,
    private readonly files: Asset[],
  ) {}

  has(url: string): boolean {
    return this.files.some((file) => file.url === url);
  }

  /** From a cache, or else from the network, and then it is kept. */
  async get(url: string, waitUntil: (work: Promise<unknown>) => void): Promise<Response> {
    const kept = await caches.match(url, { cacheName: this.name, ignoreVary: true });
    if (kept) return kept;
    const response = await fetch(url);
    if (isFile(response)) waitUntil(this.put(url, response.clone()).catch(console.warn));
    return response;
  }

  /** Those that this device can run, and does not have. Only teachers read workbooks, and their screen fetches that. */
  async missing(): Promise<Asset[]> {
    const unused = (await simd()) ? '_scalar_' : '_simd_';
    const kept = (await (await caches.open(this.name)).keys()).map(({ url }) => url);
    return this.files.filter(({ url }) => !url.includes(unused) && !url.includes('/workbooks_') && !kept.includes(url));
  }

  async fetch(files: Asset[]): Promise<void> {
    const queue = [...files];
    const work = async (): Promise<void> => {
      for (let file = queue.shift(); file; file = queue.shift()) {
        // Release 0.1 kept them in another cache.
        const response = (await caches.match(file.url, { ignoreVary: true })) ?? (await fetch(file.url));
        if (!isFile(response)) throw new Error(`${file.url}: ${response.status}`);
        await this.put(file.url, response);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }

  /** Fetches the small files, the levels' engine, and each large one that the last version had. */
  async install(): Promise<void> {
    const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    const had = keys.flat().map(({ url }) => stemOf(url));
    const isDue = ({ url, bytes }: Asset): boolean =>
      !bytes || url.includes('/assets/engine_') || had.includes(stemOf(url));
    await this.fetch((await this.missing()).filter(isDue));
  }

  async deleteOld(): Promise<void> {
    const cache = await caches.open(this.name);
    for (const key of await cache.keys()) if (!this.has(key.url)) await cache.delete(key);
  }

  private async put(url: string, response: Response): Promise<void> {
    await (await caches.open(this.name)).put(url, response);
  }
}

/** Some hosts answer for a missing file with their front page. */
function isFile({ ok, headers }: Response): boolean {
  return ok && !headers.get('content-type')?.startsWith('text/html');
}
