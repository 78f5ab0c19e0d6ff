import { readFileSync } from 'node:fs';
import { type HtmlTagDescriptor, type Plugin } from 'vite';

/**
 * The first screen waits for the rules and a language. Asking for them with the page saves a slow network a round trip.
 * The script that picks the language also turns away browsers that are too old.
 */
export const firstScreen: Plugin = {
  name: 'first-screen',
  transformIndexHtml(html, { bundle = {}, chunk, filename }) {
    if (!filename.endsWith('index.html')) return html;
    const imported = [chunk, ...(chunk?.imports ?? []).map((name) => bundle[name])];
    const assets = imported.flatMap((one) =>
      one?.type === 'chunk' ? [...(one.viteMetadata?.importedAssets ?? [])] : [],
    );
    const named = (start: string): string[] =>
      assets.filter((name) => name.startsWith(`assets/${start}-`)).map((name) => `./${name}`);
    const languages = JSON.stringify({ km: named('km'), th: named('th'), en: named('en') });
    const source = readFileSync(filename.replace('index.html', 'src/app/before.js'), 'utf8');
    const script = source
      .replace(/^\s*(\/\/.*)?/gm, '')
      .replace(/\n+/g, '\n')
      .replace('LANGUAGE_FILES', languages);
    const preloads = named('rules_bg').map((href) => ({ rel: 'preload', as: 'fetch', href, crossorigin: true }));
    return {
      html: html
        // Safari 15 and Firefox 91 preload no modules.
        .replace(
          /<link rel="modulepreload" crossorigin href="(.*?)">/g,
          '<script type="module" crossorigin src="$1"></script>',
        )
        // After the style sheet, it would wait for that.
        .replace('</title>', () => `</title>\n<script>${script}</script>`),
      tags: preloads.map((attrs): HtmlTagDescriptor => ({ tag: 'link', attrs, injectTo: 'head' })),
    };
  },
};
