import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Slice } from './slices.ts';

type Subset = (font: Buffer, text: string | undefined, options: Record<string, unknown>) => Promise<Buffer>;

const require = createRequire(import.meta.url);
export const subsetFont = require('subset-font') as Subset;

export const FONT_CACHE = resolve('node_modules/.cache/underworld-fonts');

/** Returns the path of a file named after `key`, and makes it only if no earlier build has. */
export async function cached(
  name: string,
  key: string,
  make: () => Promise<Buffer | string>,
): Promise<string> {
  const folder = join(FONT_CACHE, createHash('sha256').update(key).digest('hex').slice(0, 16));
  const path = join(folder, name);
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  // Renamed into place, so that an interrupted or parallel build never reads half a file.
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, await make());
  renameSync(draft, path);
  return path;
}

/** Cuts one slice to a WOFF2 file, and returns its path. */
export async function cut({ typeface, name, glyphs }: Slice): Promise<string> {
  const source = require.resolve(typeface.source);
  const font = `${typeface.source} ${statSync(source).size}`;
  const text = String.fromCodePoint(...glyphs);
  return cached(`${typeface.stem}-${name}.woff2`, font + text, async () => {
    // Unpacking the source takes longer than cutting it, so that is kept too.
    const whole = await cached('whole.ttf', font, () =>
      subsetFont(readFileSync(source), undefined, { targetFormat: 'sfnt', keepAllGlyphs: true }),
    );
    return subsetFont(readFileSync(whole), text, {
      targetFormat: 'woff2',
      noHinting: true,
      keepFeatures: ['kern'],
    });
  });
}
