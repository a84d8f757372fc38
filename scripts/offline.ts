import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const MANIFEST = {
  name: 'Standfast',
  description: 'Final Stand and WarStuff Last Stand, alone or at one screen.',
  start_url: './',
  display: 'standalone',
  background_color: '#f1e4c8',
  theme_color: '#1d1512',
  icons: [
    { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
    { src: 'icon.png', sizes: '512x512', type: 'image/png' },
  ],
};

/** Makes the static page installable, and has a service worker keep every file of it. */
export function offline(): Plugin {
  return {
    name: 'offline',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' } },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon.png' } },
    ],
    writeBundle({ dir = '' }) {
      writeFileSync(join(dir, 'manifest.webmanifest'), JSON.stringify(MANIFEST));
      const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
        .filter((file) => statSync(join(dir, file)).isFile())
        .map((file) => file.replaceAll('\\', '/'))
        .sort();
      const version = files
        .reduce((hash, file) => hash.update(readFileSync(join(dir, file))), createHash('sha256'))
        .digest('hex');
      const worker = readFileSync(new URL('./service-worker.js', import.meta.url), 'utf8');
      writeFileSync(
        join(dir, 'service-worker.js'),
        `const VERSION = '${version}';\nconst FILES = ${JSON.stringify(['./', ...files])};\n${worker}`,
      );
    },
  };
}
