import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { cached, cut, FONT_CACHE } from './cut.ts';
import { DISPLAY, LETTERS, NAMES, planSlices, TEXT, type Slice } from './slices.ts';

const STACKS = `:root {
  --font-text: '${TEXT.family}', '${NAMES.family}', serif;
  --font-display: '${LETTERS.family}', '${DISPLAY.family}', var(--font-text);
}`;

async function fontFace(slice: Slice): Promise<string> {
  const file = relative(FONT_CACHE, await cut(slice)).replaceAll('\\', '/');
  return `@font-face {
  font-family: '${slice.typeface.family}';
  font-display: swap;
  src: url('../${file}') format('woff2');
  unicode-range: ${slice.range};
}`;
}

async function styleSheet(): Promise<string> {
  const rules = [STACKS];
  for (const slice of planSlices()) rules.push(await fontFace(slice));
  return rules.join('\n');
}

/** Serves `virtual:fonts.css`: the game's fonts, cut to the glyphs in its source. */
export function fonts(): Plugin {
  return {
    name: 'underworld-fonts',
    config: () => ({ server: { fs: { allow: ['.', FONT_CACHE] } } }),
    resolveId: {
      filter: { id: /^virtual:fonts\.css$/ },
      async handler() {
        const css = await styleSheet();
        return cached('fonts.css', css, () => Promise.resolve(css));
      },
    },
  };
}
