import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const engines = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines;

/** What the installer says under this version of Node, in a checkout where `packages` are locked and missing. */
function installerSays(node: string, packages: object = {}): string {
  const cwd = mkdtempSync(join(tmpdir(), 'underworld-'));
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ engines: engines('.') }));
  writeFileSync(join(cwd, 'package-lock.json'), JSON.stringify({ packages }));
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
  // With no PATH there is no npm, so nothing is really installed.
  const { stderr } = spawnSync(process.execPath, ['--import', pretend, resolve('scripts/install.js')], {
    cwd,
    env: { PATH: cwd },
    encoding: 'utf8',
  });
  rmSync(cwd, { recursive: true });
  return stderr;
}

test('the project asks for the versions of Node that Vite builds on', () => {
  expect(engines('.').node).toBe(engines('node_modules/vite').node);
});

test.each(['18.20.0', '20.9.0', '21.7.3', '22.11.0'])(
  'Node %s is refused before anything is installed',
  (node) => {
    expect(installerSays(node)).toBe(
      `This project needs Node.js 20.19.0 or a later 20, or 22.12.0 or later, and this is ${node}.\n`,
    );
  },
);

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s will do', (node) => {
  expect(installerSays(node)).toBe('');
});

test('a missing native build is installed if it is this machine’s', () => {
  const builtFor = (os: string) => ({
    'node_modules/native': { optional: true, os: [os], cpu: [process.arch] },
  });
  expect(installerSays('22.12.0', builtFor(process.platform))).toContain('Installing packages');
  expect(installerSays('22.12.0', builtFor('plan9'))).toBe('');
});
