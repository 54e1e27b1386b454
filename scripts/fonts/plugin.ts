import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { toTraditional } from '../../src/data/traditional.ts';
import { conversionOf } from '../text/traditional.ts';
import { cached, cut, FONT_CACHE } from './cut.ts';
import { sourceFiles, textOf } from './glyphs.ts';
import {
  DISPLAY,
  LETTERS,
  NAMES,
  planSlices,
  planTraditionalSlices,
  TEXT,
  TRADITIONAL_DISPLAY,
  TRADITIONAL_TEXT,
  type Slice,
} from './slices.ts';

const STACKS = `:root {
  --font-text: '${TEXT.family}', '${NAMES.family}', serif;
  --font-display: '${LETTERS.family}', '${DISPLAY.family}', var(--font-text);
}`;

/** The few rare hanzi that the traditional font lacks are the same in both scripts. */
const TRADITIONAL_STACKS = `:root:lang(zh-Hant) {
  --font-text: '${TRADITIONAL_TEXT.family}', '${TEXT.family}', '${NAMES.family}', serif;
  --font-display: '${TRADITIONAL_DISPLAY.family}', var(--font-text);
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

async function styleSheet(stacks: string, slices: readonly Slice[]): Promise<string> {
  const rules = [stacks];
  for (const slice of slices) rules.push(await fontFace(slice));
  return rules.join('\n');
}

/** Serves `virtual:fonts.css` and `virtual:fonts-traditional.css`: the game's fonts, cut to the glyphs in its source. */
export function fonts(): Plugin {
  return {
    name: 'underworld-fonts',
    config: () => ({ server: { fs: { allow: ['.', FONT_CACHE] } } }),
    resolveId: {
      filter: { id: /^virtual:fonts(-traditional)?\.css$/ },
      async handler(id) {
        const css = await (id.includes('traditional')
          ? styleSheet(
              TRADITIONAL_STACKS,
              planTraditionalSlices(toTraditional(conversionOf(textOf(sourceFiles())))),
            )
          : styleSheet(STACKS, planSlices()));
        return cached('fonts.css', css, () => Promise.resolve(css));
      },
    },
  };
}
