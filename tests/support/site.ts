import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startServer, type ServerOptions } from '../../src/cli/serve/server';

export const SCRIPT = 'console.log("地府");\n'.repeat(200);

/** A folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'underworld-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A site of three files, so that the server can be tested without a build. */
export function smallSite(): string {
  const site = join(scratchFolder(), 'site');
  mkdirSync(join(site, 'assets'), { recursive: true });
  writeFileSync(join(site, 'index.html'), '<title>地府游戏</title>');
  writeFileSync(join(site, 'assets/main-1a2b3c4d.js'), SCRIPT);
  writeFileSync(join(site, 'icon.png'), 'not compressible');
  return site;
}

/** Serves until the test ends, and returns the address. */
export async function serving(options: ServerOptions = {}): Promise<string> {
  const server = await startServer({ ...options, site: options.site ?? smallSite() });
  onTestFinished(() => server.close());
  return server.url;
}
