import { defineConfig } from 'vite';
import { fonts } from './scripts/fonts/plugin.ts';

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: './',
  plugins: [fonts()],
  build: {
    outDir: 'dist/site',
    // Inlined fonts would all load with the first screen.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
});
