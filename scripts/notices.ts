import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** What the site ships without importing, so that Vite's own list of licences misses it. */
const UNLISTED = ['@fontsource/ma-shan-zheng', '@fontsource/lxgw-wenkai', 'workbox-core'];

/** Puts NOTICES.md, with those licences in full, into the site as notices.txt. */
export function notices(): Plugin {
  return {
    name: 'underworld-notices',
    generateBundle() {
      const licences = UNLISTED.map(
        (name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
      );
      const source = [readFileSync('NOTICES.md', 'utf8'), ...licences].join('\n');
      this.emitFile({ type: 'asset', fileName: 'notices.txt', source });
    },
  };
}
