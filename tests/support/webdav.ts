import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { APACHE, LIGHTTPD, requireProgram } from '../../scripts/programs';

export const WEBDAV_LOGIN = { user: 'mengpo', secret: '忘川 soup' };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

export interface Webdav {
  url: string;
  close(): Promise<void>;
}

/** The very configuration that the manual gives for a server. */
function documented(server: 'lighttpd' | 'apache', home: string): string {
  const [, block] = new RegExp(`\`\`\`${server}\\n(.*?)\`\`\``, 's').exec(
    readFileSync('docs/saves.md', 'utf8'),
  )!;
  return block.replaceAll('/srv/underworld', home);
}

function newHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'underworld-'));
  mkdirSync(join(home, 'saves'));
  return home;
}

/** Resolves once the server answers at `url`. */
async function running(server: ChildProcessWithoutNullStreams, url: string, home: string): Promise<Webdav> {
  const exited = once(server, 'close');
  let log = '';
  server.stderr.on('data', (text) => (log += text));
  while (!(await fetch(url, { method: 'HEAD' }).catch(() => null))) {
    if (server.exitCode !== null) throw new Error(`${server.spawnfile} did not start: ${log}`);
    await setTimeout(20);
  }
  return {
    url,
    async close() {
      server.kill();
      await exited;
      rmSync(home, { recursive: true, force: true });
    },
  };
}

export async function startLighttpd(): Promise<Webdav> {
  const [home, port] = [newHome(), await freePort()];
  const local = `server.bind = "127.0.0.1"\nserver.port = ${port}\nserver.upload-dirs = ("${home}")\n`;
  writeFileSync(join(home, 'users'), `${WEBDAV_LOGIN.user}:${WEBDAV_LOGIN.secret}\n`);
  writeFileSync(join(home, 'conf'), documented('lighttpd', home) + local);
  const server = spawn(requireProgram(LIGHTTPD), ['-D', '-f', join(home, 'conf')]);
  return running(server, `http://127.0.0.1:${port}/underworld.save`, home);
}

const APACHE_MODULES =
  'mpm_prefork unixd authn_core authn_file authz_core authz_user auth_basic mime filter deflate headers dav dav_fs';
const MODULE_FOLDERS = ['/usr/lib/apache2/modules', '/usr/lib64/httpd/modules', '/usr/libexec/apache2'];
const NOBODY = 65534;

/** A module that has no file is compiled in. */
function moduleLines(apache: string): string[] {
  const folders = [join(realpathSync(apache), '../../lib/httpd/modules'), ...MODULE_FOLDERS];
  const folder = folders.find((each) => existsSync(each)) ?? '';
  return APACHE_MODULES.split(' ')
    .map((name) => [name, join(folder, `mod_${name}.so`)])
    .filter(([, file]) => existsSync(file))
    .map(([name, file]) => `LoadModule ${name}_module "${file}"`);
}

/** With a file that Debian's default settings compress. */
export async function startApache(): Promise<Webdav> {
  const [apache, home, port] = [requireProgram(APACHE), newHome(), await freePort()];
  const lines = [
    ...moduleLines(apache),
    `ServerName localhost\nListen 127.0.0.1:${port}\nPidFile pid\nErrorLog log\nTypesConfig types`,
    'AddOutputFilterByType DEFLATE text/html text/plain text/xml text/css text/javascript',
    documented('apache', home),
  ];
  mkdirSync(join(home, 'locks'));
  // Apache does not serve as root.
  if (process.getuid?.() === 0) {
    lines.push(`User #${NOBODY}\nGroup #${NOBODY}`);
    for (const folder of ['', 'saves', 'locks']) chownSync(join(home, folder), NOBODY, NOBODY);
  }
  const hash = createHash('sha1').update(WEBDAV_LOGIN.secret).digest('base64');
  writeFileSync(join(home, 'users'), `${WEBDAV_LOGIN.user}:{SHA}${hash}\n`);
  writeFileSync(join(home, 'types'), 'text/plain txt\n');
  writeFileSync(join(home, 'conf'), lines.join('\n'));
  // In a group of its own, because Apache stops by signalling its whole group.
  const server = spawn(apache, ['-d', home, '-f', 'conf', '-DFOREGROUND'], { detached: true });
  return running(server, `http://127.0.0.1:${port}/save.txt`, home);
}
