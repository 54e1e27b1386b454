import type { Plugin } from 'vite';
import { sourceFiles, textOf } from '../fonts/glyphs.ts';
import { messagesIn } from './messages.ts';
import { templateOf } from './template.ts';
import { conversionOf } from './traditional.ts';

/** Serves `virtual:traditional`, writes the translators' template, and lets other languages share English's styles. */
export function languages(): Plugin {
  return {
    name: 'underworld-languages',
    enforce: 'pre',
    resolveId: { filter: { id: /^virtual:traditional$/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:traditional$/ },
      handler: () => `export default ${JSON.stringify(conversionOf(textOf(sourceFiles())))}`,
    },
    transform: {
      filter: { id: /\.css$/ },
      handler: (css) => ({ code: css.replaceAll(':lang(en)', ':not(:lang(zh))'), map: null }),
    },
    generateBundle(): void {
      this.emitFile({
        type: 'asset',
        fileName: 'underworld.pot',
        source: templateOf(messagesIn(sourceFiles())),
      });
    },
  };
}
