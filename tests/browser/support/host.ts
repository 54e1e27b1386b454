import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

export interface Host {
  /** Ends with the sub-path. */
  readonly url: string;
  /** Serves another folder from now on, as a deployment does. */
  publish(folder: string): void;
  close(): Promise<void>;
}

const SUB_PATH = '/games/underworld/';

/** The plainest static host: no compression, no caching and no fallback, under a sub-path. */
export async function staticHost(folder: string = 'dist/site'): Promise<Host> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    if (!pathname.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    const file = pathname.slice(SUB_PATH.length) || 'index.html';
    readFile(join(folder, file)).then(
      (body) => response.writeHead(200, { 'content-type': getMimeType(file) ?? 'text/plain' }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    publish: (next) => void (folder = next),
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
