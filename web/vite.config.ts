import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  // Relative addresses let the same files be served from any path.
  base: './',
  build: {
    target: ['chrome96', 'safari15.4', 'firefox100'],
    assetsInlineLimit: (file) => file.endsWith('.svg'),
  },
  server: { proxy: { '/api': 'http://127.0.0.1:8064' } },
  plugins: [
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/offline',
      filename: 'service-worker.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: { rollupFormat: 'iife', globPatterns: ['index.html', 'icon.svg', 'assets/*'] },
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
