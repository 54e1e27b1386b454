import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { openSession } from '../../src/game';
import { download, signUp, type Address } from '../../src/storage/sync/remote';
import { Sync, type Arbiter } from '../../src/storage/sync/sync';
import { scratchFolder, serving } from '../support/site';
import { WEBDAV_LOGIN, type Webdav } from '../support/webdav';
import { Device } from './device';

export async function ourServer(): Promise<Address> {
  const url = `${await serving({ syncDir: scratchFolder() })}sync/save`;
  return { url, user: '', secret: await signUp(url) };
}

export async function webdav(start: () => Promise<Webdav>): Promise<Address> {
  const server = await start();
  onTestFinished(() => server.close());
  return { url: server.url, ...WEBDAV_LOGIN };
}

export async function mockServer(answer: RequestListener): Promise<Address> {
  const server = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/save`, user: '', secret: '' };
}

export const neverAsked: Arbiter = () => Promise.reject(new Error('The player was asked.'));

export async function linked(address: Address, { hasGame = true } = {}) {
  const device = new Device();
  const keeper = await (hasGame ? device.playing() : device.open());
  const player = { arbiter: neverAsked };
  const sync = new Sync(keeper, (...dispute) => player.arbiter(...dispute));
  await sync.connect(address);
  return { device, keeper, sync, player };
}

/** A desk and a phone that have the same game. */
export async function pair(address: Address) {
  const [desk, phone] = [await linked(address), await linked(address, { hasGame: false })];
  expect([await desk.sync.run(), await phone.sync.run()]).toEqual(['sent', 'received']);
  return { desk, phone };
}

export const onServer = async (address: Address): Promise<string> =>
  openSession((await download(address))!.text).hash();
