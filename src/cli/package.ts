import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This file runs from src/cli or from dist/lib: both lie two folders below the package's root. */
const ROOT = new URL('../../', import.meta.url);

/** The built game. */
export const SITE_FOLDER = fileURLToPath(new URL('dist/site', ROOT));

export function packageVersion(): string {
  return (JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')) as { version: string }).version;
}
