// Builds dist/site (the game), dist/lib (the library and the command) and dist/types.
// Usage: tsx scripts/build.ts [site] [code] [types]   (all three by default)
import { build } from 'vite';
import { buildTypes } from './build-types';
import { shipPackSchema } from './packSchema';

async function buildSite(): Promise<void> {
  await build({ logLevel: 'warn', plugins: [shipPackSchema()] });
}

async function buildCode(): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist/lib',
      rolldownOptions: {
        input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
        // Flat, so that every file lies as deep in the package as src/cli does in the checkout.
        // Constants stay `const`, as in the site's build.
        output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
      },
    },
  });
}

const STEPS = { site: buildSite, code: buildCode, types: buildTypes };
const asked = process.argv.slice(2);

for (const [name, step] of Object.entries(STEPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.error(`Building the ${name}…`);
  await step();
}
