import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Plugin } from 'vite';

/** The licences of what the site ships without importing, so that Vite's own list misses it. */
const UNLISTED = [
  '@fontsource/ma-shan-zheng/LICENSE',
  '@fontsource/lxgw-wenkai/LICENSE',
  '@fontsource/lxgw-wenkai-tc/LICENSE',
  'workbox-core/LICENSE',
  // localForage comes with these two built in.
  'lie/license.md',
  'immediate/LICENSE.txt',
];

/** Puts NOTICES.md, with those licences in full, into the site as notices.txt. */
export function notices(): Plugin {
  return {
    name: 'underworld-notices',
    generateBundle() {
      const licences = UNLISTED.map(
        (file) => `## ${dirname(file)}\n\n${readFileSync(`node_modules/${file}`, 'utf8')}`,
      );
      const source = [readFileSync('NOTICES.md', 'utf8'), ...licences].join('\n');
      this.emitFile({ type: 'asset', fileName: 'notices.txt', source });
    },
  };
}
