import { InvalidArgumentError, type Command } from 'commander';
import { examples, wholeNumber } from '../arguments';

/** Fixed, because a browser keeps saves by address: on another port the game would seem to have vanished. */
const DEFAULT_PORT = 4747;

interface ServeFlags {
  port: number;
  host: string;
  syncDir?: string;
}

/** An empty host, as an unset shell variable gives, would open the server to every network. */
function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('must be given a value');
  return text;
}

async function serve(flags: ServeFlags): Promise<void> {
  const { startServer } = await import('./server');
  const { url, networkUrls } = await startServer(flags);
  process.stdout.write(`${url}\n`);
  process.stderr.write('Open that address to play. Ctrl+C stops the server.\n');
  for (const other of networkUrls) process.stderr.write(`On another device, open ${other}\n`);
  if (flags.syncDir === undefined) return;
  for (const each of [url, ...networkUrls]) process.stderr.write(`Saves sync through ${each}sync/save\n`);
}

export function registerServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the game and print its address (the default)')
    .option('--port <n>', 'the port; 0 picks a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <h>', 'the address to listen on; 0.0.0.0 lets other devices in', notEmpty, '127.0.0.1')
    .option('--sync-dir <dir>', 'also be a sync server, keeping the saves in this folder', notEmpty)
    .addHelpText('after', examples('serve --port 8080', 'serve --host 0.0.0.0 --sync-dir ./saves'))
    .action(serve);
}
