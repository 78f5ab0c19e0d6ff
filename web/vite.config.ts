import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The first screen waits for the rules and a language. Asking for them with the page saves a slow network a round trip. */
const preloadFirstScreen: Plugin = {
  name: 'preload-first-screen',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.values(bundle).flatMap((file) => {
      const isLanguage = file.type === 'asset' && file.originalFileNames.some((name) => name.includes('src/ui/i18n/'));
      if (!isLanguage && !file.fileName.startsWith('assets/rules_bg-')) return [];
      const attrs = { rel: 'preload', as: 'fetch', href: `./${file.fileName}`, crossorigin: true };
      return { tag: 'link', injectTo: 'head', attrs };
    }),
};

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
    target: ['chrome96', 'safari15.4', 'firefox100'],
    assetsInlineLimit: (file) => file.endsWith('.svg'),
  },
  server: { proxy: { '/api': 'http://127.0.0.1:8064' } },
  plugins: [
    preloadFirstScreen,
    precompress,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform/offline',
      filename: 'service-worker.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['index.html', 'icon.svg', 'assets/*'],
        globIgnores: ['**/*.br'],
      },
      manifest: {
        name: 'Mekong: Ouk Chatrang and Makruk',
        short_name: 'Mekong',
        description: 'Play Ouk Chatrang and Makruk with a friend or the computer, offline.',
        display: 'standalone',
        theme_color: '#f6efe2',
        background_color: '#f6efe2',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
