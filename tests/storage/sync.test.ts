import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newSession, openSession } from '../../src/game';
import { MOST_BYTES } from '../../src/save/text/limits';
import { checkUrl, download, signUp, upload, type Address } from '../../src/storage/sync/remote';
import { Sync, type Arbiter, type Side } from '../../src/storage/sync/sync';
import { scratchFolder, serving } from '../support/site';
import { startWebdav, WEBDAV_LOGIN } from '../support/webdav';
import { backupsOf, Device, gameOf, HOUR, press, settled } from './device';

async function ourServer(): Promise<Address> {
  const url = `${await serving({ syncDir: scratchFolder() })}sync/save`;
  return { url, user: '', secret: await signUp(url) };
}

async function lighttpd(): Promise<Address> {
  const server = await startWebdav();
  onTestFinished(() => server.close());
  return { url: server.url, ...WEBDAV_LOGIN };
}

async function mockServer(answer: RequestListener): Promise<Address> {
  const server = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/save`, user: '', secret: '' };
}

const neverAsked: Arbiter = () => Promise.reject(new Error('The player was asked.'));

async function linked(address: Address, { hasGame = true } = {}) {
  const device = new Device();
  const keeper = await (hasGame ? device.playing() : device.open());
  const player = { arbiter: neverAsked };
  const sync = new Sync(keeper, (mine, theirs) => player.arbiter(mine, theirs));
  await sync.connect(address);
  return { device, keeper, sync, player };
}

/** A desk and a phone that have the same game. */
async function pair(address: Address) {
  const [desk, phone] = [await linked(address), await linked(address, { hasGame: false })];
  expect([await phone.sync.run(), await desk.sync.run(), await phone.sync.run()]).toEqual([
    'unchanged',
    'sent',
    'received',
  ]);
  return { desk, phone };
}

const onServer = async (address: Address): Promise<string> =>
  openSession((await download(address))!.text).hash();

describe.each([
  ['underworld serve', ourServer],
  ['lighttpd', lighttpd],
])('sync through %s', (_name, start) => {
  test('takes the side that changed, whatever the clocks say, and time alone is no change', async () => {
    const { desk, phone } = await pair(await start());
    const hash = await press(phone.keeper, 3);
    desk.device.pass(HOUR);
    desk.keeper.step();
    await settled();
    expect(await desk.sync.run()).toBe('unchanged');
    desk.device.wall -= 2 * HOUR;
    expect([await phone.sync.run(), await desk.sync.run(), await desk.sync.run()]).toEqual([
      'sent',
      'received',
      'unchanged',
    ]);
    expect(gameOf(desk.keeper).hash()).toBe(hash);
    expect(await backupsOf(desk.keeper, 'sync')).toHaveLength(1);
    expect(desk.sync.link.value!.honoursConditions).toBe(true);
  });

  test.each<Side>(['mine', 'theirs'])(
    'asks when both changed, keeps %s and backs up the other',
    async (side) => {
      const address = await start();
      const { desk, phone } = await pair(address);
      const hashes = { mine: await press(desk.keeper, 2), theirs: await press(phone.keeper, 5) };
      await phone.sync.run();

      desk.player.arbiter = () => Promise.resolve(null);
      expect(await desk.sync.run()).toBe('postponed');
      expect({ mine: gameOf(desk.keeper).hash(), theirs: await onServer(address) }).toEqual(hashes);

      desk.player.arbiter = () => Promise.resolve(side);
      await desk.sync.run();
      expect([gameOf(desk.keeper).hash(), await onServer(address)]).toEqual([hashes[side], hashes[side]]);
      const [backup] = await backupsOf(desk.keeper, 'sync');
      expect(openSession(backup.text).hash()).toBe(hashes[side === 'mine' ? 'theirs' : 'mine']);
    },
  );

  test('asks again if the other device writes while the player is choosing', async () => {
    const { desk, phone } = await pair(await start());
    await press(desk.keeper);
    await press(phone.keeper, 2);
    await phone.sync.run();
    let asked = 0;
    desk.player.arbiter = async () => {
      asked++;
      await press(phone.keeper);
      await phone.sync.run();
      return 'mine';
    };
    await expect(desk.sync.run()).rejects.toMatchObject({ code: 'contested' });
    expect(asked).toBe(3);
  });

  test('says when the secret is wrong, and keeps it out of the save', async () => {
    const address = await start();
    const { sync, keeper, device } = await linked(address);
    await sync.run();
    expect([device.stored, gameOf(keeper).save(), ...device.database.values()].join()).not.toContain(
      address.secret,
    );
    await sync.connect({ ...address, secret: '不对' });
    await expect(sync.run()).rejects.toMatchObject({ code: 'denied' });
  });
});

describe('sync', () => {
  test('remembers its link over a reload, for that slot alone, until it is disconnected', async () => {
    const { sync, device } = await linked(await ourServer());
    await sync.run();
    const keeper = await device.reopen();
    const later = new Sync(keeper, neverAsked);
    expect(await later.run()).toBe('unchanged');
    await keeper.switchTo(2);
    expect(await later.run()).toBe('postponed');
    await keeper.switchTo(1);
    await later.disconnect();
    expect(await new Sync(keeper, neverAsked).load()).toBeNull();
  });

  test('backs up the server’s game before a new one takes its place', async () => {
    const { sync, keeper } = await linked(await ourServer());
    await sync.run();
    await keeper.begin(newSession({ name: '钟馗', seed: 1 }));
    expect(await sync.run()).toBe('sent');
    expect(await backupsOf(keeper, 'sync')).toMatchObject([{ glance: { name: '孟婆' } }]);
  });

  test('leaves alone a file that it cannot read', async () => {
    const address = await ourServer();
    await upload(address, '{"version": 99, "playerInfo": {}}', null);
    await expect((await linked(address)).sync.run()).rejects.toThrow(/left as it is.*newer version/);
    expect((await download(address))!.text).toContain('99');
  });

  test.each([{ etag: '"1"' }, {}])(
    'notices a server that ignores conditions (headers %j)',
    async (headers) => {
      let file = '';
      const address = await mockServer(async (request, response) => {
        if (request.method === 'PUT') file = (await request.toArray()).join('');
        response.writeHead(file ? 200 : 404, headers).end(file);
      });
      const { sync } = await linked(address);
      expect(await sync.run()).toBe('sent');
      expect(sync.link.value!.honoursConditions).toBe(false);
    },
  );

  test('waits for a weak tag to settle, as Apache’s do', async () => {
    const tags = ['W/"a"', '"b"'];
    const address = await mockServer((_request, response) =>
      response.writeHead(200, { etag: tags.shift() }).end('x'),
    );
    expect(await download(address)).toEqual({ text: 'x', etag: '"b"' });
  });

  test.each<[string, RequestListener]>([
    ['unreachable', (request) => request.destroy()],
    ['unreachable', (_request, response) => response.writeHead(307, { location: '/elsewhere' }).end()],
    ['noPlace', (_request, response) => response.writeHead(404).end()],
    ['busy', (_request, response) => response.writeHead(429).end()],
    ['refused', (_request, response) => response.writeHead(500).end()],
    ['unreadable', (_request, response) => response.end('<html>Log in to use this network</html>')],
    ['unreadable', (_request, response) => response.end(Buffer.alloc(MOST_BYTES + 1))],
  ])('fails as %s, and loses nothing (%#)', async (code, answer) => {
    const { sync, device } = await linked(await mockServer(answer));
    const { hash } = openSession(device.stored!);
    await expect(sync.run()).rejects.toMatchObject({ code });
    expect(openSession(device.stored!).hash()).toBe(hash());
  });

  test('finds no accounts on a server that has none', async () => {
    const { url } = await mockServer((_request, response) => response.end('<html>'));
    await expect(signUp(url)).rejects.toMatchObject({ code: 'noPlace' });
  });

  test.each(['nas.test/save', 'ftp://nas.test/save', 'https://nas.test/dav/', 'https://me:pw@nas.test/save'])(
    'refuses the address %s',
    (url) => expect(() => checkUrl(url)).toThrow('The address must'),
  );
});
