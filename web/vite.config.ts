import browserslistToEsbuild from 'browserslist-to-esbuild';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { firstScreen } from './plugins/first-screen.ts';
import { packNetworks } from './plugins/networks.ts';
import { offline } from './plugins/offline.ts';
import { olderStyles } from './plugins/older-styles.ts';

/** Brotli is smaller than gzip, but too slow to make for each request. Servers send `FILE.br` in place of `FILE`. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    const files = Object.keys(bundle).filter((name) => !name.endsWith('.woff2'));
    const compress = async (name: string): Promise<void> => {
      // The best quality takes ten times as long, which only what the first game waits for is worth.
      const quality = /^assets\/(study|records|events|sian).*\.(wasm|mknn)$/.test(name) ? 9 : 11;
      const options = { params: { [constants.BROTLI_PARAM_QUALITY]: quality } };
      await writeFile(
        join(dir, `${name}.br`),
        await promisify(brotliCompress)(await readFile(join(dir, name)), options),
      );
    };
    await Promise.all(files.map(compress));
  },
};

export default defineConfig({
  // Relative addresses let the same files be served from any path.
  base: './',
  build: {
    target: browserslistToEsbuild(),
    // `app` holds every screen's file name. Were it in the chunk that they all import, each change would rename them all.
    rolldownOptions: {
      input: ['index.html', 'embed.html'],
      output: {
        codeSplitting: {
          groups: [{ name: 'core', tags: ['$initial'], test: (id) => !/\/src\/app\/.*\.tsx?$|\.html$/.test(id) }],
        },
      },
    },
    assetsInlineLimit: (file) => file.endsWith('.svg'),
  },
  css: { postcss: { plugins: [olderStyles] } },
  worker: { plugins: () => [packNetworks()] },
  server: { proxy: { '/api': 'http://127.0.0.1:8064' } },
  plugins: [firstScreen, packNetworks(), precompress, offline()],
});
