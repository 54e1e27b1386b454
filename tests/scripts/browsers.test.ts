import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/browsers';

test.each(['README.md', 'README.zh.md', 'index.html'])(
  '%s names the oldest browsers that the build is for',
  (file) => {
    const text = readFileSync(file, 'utf8').toLowerCase().replace(/\s+/g, ' ');
    for (const browser of Object.entries(OLDEST_BROWSERS)) expect(text).toContain(browser.join(' '));
  },
);
