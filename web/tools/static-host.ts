import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { appFolder } from './built';

const types: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export interface StaticHost {
  address: string;
  /** The gzipped size of each file that has been asked for. */
  served: Map<string, number>;
  /** Text to add to the end of a file, as a new version would change it. */
  additions: Map<string, string>;
  close: () => void;
}

/** Serves the built app as plain files under a sub-path, with no Mekong server behind it. */
export async function hostStatically(): Promise<StaticHost> {
  const [served, additions] = [new Map<string, number>(), new Map<string, string>()];
  const server = createServer((request, response) => {
    const name = /^\/school\/games\/((?:assets\/)?[\w.-]*)/.exec(request.url ?? '')?.[1];
    const file = name === '' ? 'index.html' : (name ?? 'outside the sub-path');
    readFile(join(appFolder, file)).then(
      (bytes) => {
        served.set(file, gzipSync(bytes).length);
        response.setHeader('content-type', types[extname(file)] ?? 'application/octet-stream');
        response.end(Buffer.concat([bytes, Buffer.from(additions.get(file) ?? '')]));
      },
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/school/games/`;
  return { address, served, additions, close: () => server.close().closeAllConnections() };
}
