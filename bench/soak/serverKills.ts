import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { download, signUp, upload } from '../../src/storage/sync/remote';

const FILE_BYTES = 1_000_000;

const contentsOf = (write: number): string => `${write} `.padEnd(FILE_BYTES, String(write % 10));

/** Kills the sync server in mid-write. Returns how often it then held anything but the last write or the one in flight. */
export async function killDuringUploads(kills: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'underworld-'));
  let [secret, acknowledged, faults] = ['', 0, 0];

  for (let round = 0; round <= kills; round++) {
    const server = spawn(process.execPath, ['dist/lib/cli.js', 'serve', '--port', '0', '--sync-dir', folder]);
    const exited = once(server, 'exit');
    try {
      const url = `${String(await once(server.stdout, 'data')).trim()}sync/save`;
      secret ||= await signUp(url);
      const address = { url, user: '', secret };
      if (round === 0) await upload(address, contentsOf(0), null);

      const { text } = (await download(address))!;
      if (text === contentsOf(acknowledged + 1)) acknowledged++;
      else if (text !== contentsOf(acknowledged)) faults++;

      setTimeout(() => server.kill('SIGKILL'), 20 + ((round * 13) % 60));
      const writeUntilKilled = async (): Promise<void> => {
        while (await upload(address, contentsOf(acknowledged + 1), await download(address))) acknowledged++;
      };
      await writeUntilKilled().catch(() => undefined);
    } finally {
      server.kill('SIGKILL');
      await exited;
    }
  }
  rmSync(folder, { recursive: true });
  return faults;
}
