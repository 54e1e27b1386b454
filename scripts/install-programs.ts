// Finds the programs that the tests drive, installs those it can, and names the rest.
// Usage: tsx scripts/install-programs.ts [browser] [firefox] [webkit] [lighttpd] [apache]   (all by default)
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '../src/cli/browser';
import { findProgram } from '../src/cli/programs';
import { APACHE, FIREFOX, LIGHTTPD, WEBKIT_DRIVER } from './programs';

interface Need {
  readonly id: string;
  readonly isMet: () => boolean | Promise<boolean>;
  readonly debian: readonly string[];
  /** A way to install it that needs no root. */
  readonly otherwise?: string;
  readonly advice: string;
}

/** Debian ships the WebDAV module apart from the server, so finding the server is not enough. */
function lighttpdSpeaksWebdav(): boolean {
  const lighttpd = findProgram(LIGHTTPD);
  if (!lighttpd) return false;
  const folder = mkdtempSync(join(tmpdir(), 'underworld-'));
  const config = join(folder, 'lighttpd.conf');
  writeFileSync(config, `server.document-root = "${folder}"\nserver.modules = ("mod_webdav")\n`);
  const { status } = spawnSync(lighttpd, ['-tt', '-f', config]);
  rmSync(folder, { recursive: true });
  return status === 0;
}

/** WebKit has no headless mode, so it also needs a display of its own. */
function webkitCanRun(): boolean {
  const hasDisplay = spawnSync('xvfb-run', ['-a', 'true']).status === 0;
  return hasDisplay && findProgram(WEBKIT_DRIVER) !== undefined;
}

const NEEDS: readonly Need[] = [
  {
    id: 'browser',
    isMet: async () => (await findBrowser()) !== undefined,
    debian: ['chromium'],
    otherwise: 'npx playwright install --no-shell chromium',
    advice: 'Chromium, Chrome or Edge (or name one in UNDERWORLD_BROWSER)',
  },
  {
    id: 'firefox',
    isMet: () => findProgram(FIREFOX) !== undefined,
    debian: ['firefox-esr'],
    advice: `Firefox (or name it in ${FIREFOX.setting})`,
  },
  {
    id: 'webkit',
    isMet: webkitCanRun,
    debian: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    advice: `WebKitWebDriver (or name it in ${WEBKIT_DRIVER.setting}), and xvfb-run`,
  },
  {
    id: 'lighttpd',
    isMet: lighttpdSpeaksWebdav,
    debian: ['lighttpd', 'lighttpd-mod-webdav'],
    advice: `lighttpd with its WebDAV module (or name it in ${LIGHTTPD.setting})`,
  },
  {
    id: 'apache',
    isMet: () => findProgram(APACHE) !== undefined,
    debian: ['apache2-bin'],
    advice: `Apache's httpd (or name it in ${APACHE.setting})`,
  },
];

async function unmet(needs: readonly Need[]): Promise<Need[]> {
  const met = await Promise.all(needs.map(async (need) => need.isMet()));
  return needs.filter((_, index) => !met[index]);
}

function run(command: string): void {
  console.error(`> ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

const packagesOf = (needs: readonly Need[]): string => needs.flatMap((need) => need.debian).join(' ');
const canUseApt = process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;
const asked = process.argv.slice(2);

let missing = await unmet(NEEDS.filter((need) => asked.length === 0 || asked.includes(need.id)));
if (missing.length > 0 && canUseApt) {
  run('apt-get update -qq');
  run(`apt-get install -qq -y --no-install-recommends ${packagesOf(missing)}`);
  missing = await unmet(missing);
}
for (const need of missing) if (need.otherwise) run(need.otherwise);
missing = await unmet(missing);

if (missing.length > 0) {
  console.error(`Please install:\n${missing.map((need) => `  - ${need.advice}`).join('\n')}`);
  console.error(`On Debian: sudo apt-get install ${packagesOf(missing)}`);
  process.exit(1);
}
