// Installs the npm packages when any is missing or differs from the lock file.
// Plain JavaScript with no imports from packages, because it runs before there are any.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const OLDEST_NODE = '20.19';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled(folder, locked) {
  const manifest = `${folder}/package.json`;
  // Optional packages are the native builds for other platforms.
  if (!existsSync(manifest)) return locked.optional === true;
  return readJson(manifest).version === locked.version;
}

if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  console.error(`This project needs Node.js ${OLDEST_NODE} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const locked = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
if (!locked.every(([folder, entry]) => isInstalled(folder, entry))) {
  console.error('Installing packages…');
  // --ignore-scripts leaves out our own `prepare`: the caller builds just what it needs.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
