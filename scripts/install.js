// Installs the npm packages when any is missing or differs from the lock file.
// Plain JavaScript with no imports from packages, because it runs before there are any.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Understands ranges of the form `^20.19.0 || >=22.12.0`. */
function isWithin(version, range) {
  return range.split(' || ').some((part) => {
    const [, sign, oldest, major] = /^(\^|>=)((\d+)[.\d]*)$/.exec(part);
    const isNewEnough = version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
    return isNewEnough && (sign === '>=' || version.startsWith(`${major}.`));
  });
}

function isBuiltForThisMachine({ os, cpu, libc }) {
  if (!os?.includes(process.platform) || !cpu?.includes(process.arch)) return false;
  return !libc || libc.includes(process.report.getReport().header.glibcVersionRuntime ? 'glibc' : 'musl');
}

function isInstalled(folder, locked) {
  const manifest = `${folder}/package.json`;
  // Native builds are optional, and npm silently leaves one out under a Node that it does not suit.
  if (!existsSync(manifest)) return locked.optional === true && !isBuiltForThisMachine(locked);
  return readJson(manifest).version === locked.version;
}

const { engines } = readJson('package.json');
if (!isWithin(process.versions.node, engines.node)) {
  const wanted = engines.node
    .replace(/\^(\d+)(\S+)/g, '$1$2 or a later $1')
    .replace(/>=(\S+)/, '$1 or later');
  console.error(
    `This project needs Node.js ${wanted.replaceAll(' ||', ', or')}, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

const locked = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
if (!locked.every(([folder, entry]) => isInstalled(folder, entry))) {
  console.error('Installing packages…');
  // --ignore-scripts leaves out our own `prepare`: the caller builds just what it needs.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
