import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { pack } from '../src/platform/engine/packing.ts';

/** Puts the networks into the app packed, so that they compress better. */
export function packNetworks(): Plugin {
  let folder = '';
  return {
    name: 'pack-networks',
    enforce: 'pre',
    configResolved: ({ cacheDir }) => void (folder = resolve(cacheDir, 'networks')),
    resolveId: {
      filter: { id: /^\..*\.mknn\?url$/ },
      handler(id, importer = '') {
        const source = resolve(dirname(importer), id.replace('?url', ''));
        const packed = resolve(folder, basename(source));
        mkdirSync(folder, { recursive: true });
        writeFileSync(packed, pack(readFileSync(source)));
        return `${packed}?url`;
      },
    },
  };
}
