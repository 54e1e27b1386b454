import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './scripts/browsers.ts';
import { fonts } from './scripts/fonts/plugin.ts';
import { notices } from './scripts/notices.ts';
import { offline } from './scripts/offline.ts';
import { languages } from './scripts/text/plugin.ts';

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: './',
  plugins: [fonts(), languages(), notices(), offline()],
  build: {
    outDir: 'dist/site',
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join('')),
    // Inlined fonts would all load with the first screen.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    // V8 folds a top-level `const` into the fleet's loops, and looks a `var` up on every turn.
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { topLevelVar: false },
      // Such an import means that the first screen has come to wait for something that was meant to load after it.
      onLog: (level, log, report) => report(log.code === 'INEFFECTIVE_DYNAMIC_IMPORT' ? 'error' : level, log),
    },
    chunkSizeWarningLimit: 1000,
  },
});
