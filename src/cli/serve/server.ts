import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { SITE_FOLDER } from '../package';
import { addressesOf, type Addresses } from './addresses';
import { securityHeaders } from './headers';
import { siteFiles } from './site';
import { SYNC_LIMITS, syncRoutes, type SyncLimits } from './sync';

export interface ServerOptions {
  /** 0, the default, lets the system pick a free one. */
  port?: number;
  host?: string;
  /** The folder of the built game. */
  site?: string;
  /** Where synced saves are kept. Without it there is no sync. */
  syncDir?: string;
  syncLimits?: Partial<SyncLimits>;
}

export interface RunningServer extends Addresses {
  close(): Promise<void>;
}

function whyNot({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is taken: stop what uses it, or choose another with --port (0 picks a free one).`;
  if (code === 'EACCES') return `Port ${port} needs more rights: choose one above 1023 with --port.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code ?? ''))
    return `${host} is not an address of this machine: try --host 0.0.0.0.`;
  return `Cannot listen on ${host}:${port}: ${message}.`;
}

function listen(server: Server, host: string, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once('error', (error) => reject(new Error(whyNot(error, host, port), { cause: error })));
    server.listen(port, host, resolve);
  });
}

export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { port = 0, host = '127.0.0.1', site = SITE_FOLDER, syncDir, syncLimits } = options;
  if (!existsSync(join(site, 'index.html'))) throw new Error('The game is not built: run npm run build.');

  const app = new Hono().use(securityHeaders);
  if (syncDir !== undefined) {
    const routes = await syncRoutes(syncDir, { ...SYNC_LIMITS, ...syncLimits }).catch((error: Error) => {
      throw new Error(`Cannot keep saves in ${syncDir}: ${error.message}.`, { cause: error });
    });
    app.route('/', routes);
  }
  app.get('*', siteFiles(site));

  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await listen(server, host, port);
  return {
    ...addressesOf(host, server.address() as AddressInfo),
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
