import type { RequestListener } from 'node:http';
import { describe, expect, test } from 'vitest';
import { openSession } from '../../src/game';
import { MOST_BYTES } from '../../src/save/text/limits';
import { checkUrl, download, signUp, upload } from '../../src/storage/sync/remote';
import { Sync, type Side } from '../../src/storage/sync/sync';
import { startApache, startLighttpd } from '../support/webdav';
import { backupsOf, gameOf, HOUR, press, settled } from './device';
import { linked, mockServer, neverAsked, onServer, ourServer, pair, webdav } from './syncing';

describe.each([
  ['underworld serve', ourServer],
  ['lighttpd', () => webdav(startLighttpd)],
  ['Apache, which compresses', () => webdav(startApache)],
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

  test('refuses a write over a file that has changed', async () => {
    const address = await start();
    await upload(address, 'first '.repeat(99), null);
    const seen = await download(address);
    expect(await upload(address, 'second', seen)).not.toBeNull();
    expect([await upload(address, 'third', seen), await upload(address, 'third', null)]).toEqual([
      null,
      null,
    ]);
  });

  test('takes the last moves of a page that closes, in one request', async () => {
    const address = await start();
    const { sync, keeper } = await linked(address);
    await sync.run();
    const hash = await press(keeper, 2);
    await sync.sendParting();
    expect(await onServer(address)).toBe(hash);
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
    expect(await later.run()).toBe('dropped');
    await keeper.switchTo(1);
    await later.disconnect();
    expect(await new Sync(keeper, neverAsked).load()).toBeNull();
  });

  test.each<Side>(['mine', 'theirs'])(
    'asks when both changed, keeps %s and backs up the other',
    async (side) => {
      const address = await ourServer();
      const { desk, phone } = await pair(address);
      const hashes = { mine: await press(desk.keeper, 2), theirs: await press(phone.keeper, 5) };
      await phone.sync.run();

      desk.player.arbiter = () => Promise.resolve(null);
      expect([await desk.sync.run(), desk.sync.isPutOff.value]).toEqual(['postponed', true]);
      expect({ mine: gameOf(desk.keeper).hash(), theirs: await onServer(address) }).toEqual(hashes);

      desk.player.arbiter = () => Promise.resolve(side);
      await desk.sync.run();
      expect(desk.sync.isPutOff.value).toBe(false);
      expect([gameOf(desk.keeper).hash(), await onServer(address)]).toEqual([hashes[side], hashes[side]]);
      const [backup] = await backupsOf(desk.keeper, 'sync');
      expect(openSession(backup.text).hash()).toBe(hashes[side === 'mine' ? 'theirs' : 'mine']);
    },
  );

  test('asks again if the other device writes while the player is choosing', async () => {
    const { desk, phone } = await pair(await ourServer());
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
