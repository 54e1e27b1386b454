import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIGHTTPD, requireProgram } from '../../scripts/programs';

export const WEBDAV_LOGIN = { user: 'mengpo', secret: '忘川 soup' };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Runs lighttpd with the very configuration that the manual gives. */
export async function startWebdav(): Promise<{ url: string; folder: string; close(): Promise<void> }> {
  const home = mkdtempSync(join(tmpdir(), 'underworld-'));
  const [folder, port] = [join(home, 'saves'), await freePort()];
  const documented = /```lighttpd\n(.*?)```/s.exec(readFileSync('docs/saves.md', 'utf8'))![1];
  const local = `server.bind = "127.0.0.1"\nserver.port = ${port}\nserver.upload-dirs = ("${home}")\n`;
  mkdirSync(folder);
  writeFileSync(join(home, 'users'), `${WEBDAV_LOGIN.user}:${WEBDAV_LOGIN.secret}\n`);
  writeFileSync(join(home, 'conf'), documented.replaceAll('/srv/underworld', home) + local);

  const server = spawn(requireProgram(LIGHTTPD), ['-D', '-f', join(home, 'conf')]);
  const exited = once(server, 'close');
  await new Promise<void>((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (text) => (log += text).includes('server started') && resolve());
    void exited.then(() => reject(new Error(`lighttpd did not start: ${log}`)));
  });
  return {
    url: `http://127.0.0.1:${port}/underworld.save`,
    folder,
    async close() {
      server.kill();
      await exited;
      rmSync(home, { recursive: true });
    },
  };
}
