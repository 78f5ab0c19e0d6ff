import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Above this many bytes on the network, a file waits to be asked for while the browser is saving data. */
const LARGE = 15_000;
/** Unless a game against a level needs it. The service worker itself picks one of the two engines. */
const ALWAYS = /^assets\/(index|core|rules_bg|levels|noto)-/;

/** The service worker, and the manifest with which the app is installed. */
export function offline(): PluginOption {
  let folder = '';
  const marked = <Entry extends { url: string }>(entry: Entry): Entry & { bytes?: number } => {
    const file = resolve(folder, entry.url);
    const bytes = existsSync(`${file}.br`) ? statSync(`${file}.br`).size : gzipSync(readFileSync(file)).length;
    return entry.url.startsWith('assets/') && bytes > LARGE && !ALWAYS.test(entry.url) ? { ...entry, bytes } : entry;
  };
  const pgn = { 'application/x-chess-pgn': ['.pgn'] };
  return [
    { name: 'find-output', configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)) },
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
        manifestTransforms: [(entries) => ({ manifest: entries.map(marked) })],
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
        handle_links: 'preferred',
        launch_handler: { client_mode: 'navigate-existing' },
        file_handlers: [{ action: './#/import', accept: pgn }],
        share_target: {
          action: './share',
          method: 'POST',
          enctype: 'multipart/form-data',
          params: {
            text: 'text',
            url: 'url',
            // Android knows no type for PGN, so chat apps send it as plain bytes.
            files: [
              {
                name: 'files',
                accept: [...Object.entries(pgn).flat(2), 'text/plain', 'application/json', 'application/octet-stream'],
              },
            ],
          },
        },
      },
    }),
  ];
}
