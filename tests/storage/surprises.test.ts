import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newSession, openSession } from '../../src/game';
import { standingsOf } from '../../src/storage/glance';
import type { Keeper } from '../../src/storage/keeper';
import { download } from '../../src/storage/sync/remote';
import { Sync, type Side } from '../../src/storage/sync/sync';
import { fullFleet } from '../support/fullFleet';
import { busyRealm } from '../support/games';
import { backupsOf, Device, gameOf, HOUR, press, settled } from './device';
import { linked, mockServer, neverAsked, onServer, ourServer, pair } from './syncing';

function stub(name: string, value: unknown): void {
  vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
}

/** The next upload reaches the server, and its answer does not come back. */
function loseNextAnswer(): void {
  const real = fetch;
  stub('fetch', async (url: URL, request: RequestInit) => {
    const response = await real(url, request);
    if (request.method !== 'PUT') return response;
    vi.unstubAllGlobals();
    throw new TypeError('The connection was lost.');
  });
}

const answering = (side: Side | null) => vi.fn((..._dispute: unknown[]) => Promise.resolve(side));

test('games are compared as they would stand now, and stay as they are', async () => {
  const device = new Device();
  const keeper = await device.playing(busyRealm().start());
  const saved = openSession(gameOf(keeper).save());
  const [hash, { coins }, leftAt] = [saved.hash(), saved.view(), device.wall];
  device.pass(HOUR / 4);
  keeper.step();
  await settled();
  const [played, stored] = (await standingsOf([gameOf(keeper), saved], keeper.platform))!;
  expect(played.coins).toBeGreaterThan(coins);
  expect(stored).toMatchObject({ coins: played.coins, movedAt: leftAt });
  expect(played.movedAt).toBe(leftAt);
  expect(saved.hash()).toBe(hash);
});

describe('another game in a synced slot', () => {
  const other = () => newSession({ name: '钟馗', seed: 1 });
  test.each<[string, (keeper: Keeper, older: string) => Promise<unknown>]>([
    ['a new game', (keeper) => keeper.begin(other())],
    ['an import', (keeper) => keeper.importSave(other().save())],
    ['an import of the same game, earlier', (keeper, older) => keeper.importSave(older)],
    ['a restored backup', (keeper, older) => keeper.replace(openSession(older), 'restore')],
    [
      'a new game after the slot was emptied',
      async (keeper) => {
        await keeper.switchTo(2);
        await keeper.vault.clearSlot(1);
        await keeper.switchTo(1);
        await keeper.begin(other());
      },
    ],
  ])('%s replaces nothing until each side has been asked', async (_how, replace) => {
    const address = await ourServer();
    const { desk, phone } = await pair(address);
    const older = gameOf(desk.keeper).save();
    const shared = await press(desk.keeper, 2);
    await desk.sync.run();
    await phone.sync.run();

    await replace(desk.keeper, older);
    const hash = await press(desk.keeper, 4);
    await desk.sync.sendParting();
    desk.player.arbiter = answering(null);
    expect([await desk.sync.run(), await onServer(address)]).toEqual(['postponed', shared]);
    desk.player.arbiter = answering('mine');
    expect([await desk.sync.run(), await onServer(address)]).toEqual(['sent', hash]);
    expect(openSession((await backupsOf(desk.keeper, 'sync'))[0].text).hash()).toBe(shared);

    const asked = (phone.player.arbiter = answering('theirs'));
    expect([await phone.sync.run(), asked.mock.calls[0][2]]).toEqual(['received', 'otherGame']);
    desk.player.arbiter = phone.player.arbiter = neverAsked;
    await press(phone.keeper);
    expect([await phone.sync.run(), await desk.sync.run()]).toEqual(['sent', 'received']);
  });
});

describe('nobody chooses between two copies of one game', () => {
  test.each([0, 2])('when an upload’s answer was lost, and %d more moves followed', async (moves) => {
    const address = await ourServer();
    const { sync, keeper, device } = await linked(address);
    await sync.run();
    await press(keeper);
    loseNextAnswer();
    await expect(sync.run()).rejects.toMatchObject({ code: 'unreachable' });
    const hash = await press(keeper, moves);
    expect(await new Sync(await device.reopen(), neverAsked).run()).toBe('sent');
    expect(await onServer(address)).toBe(hash);
  });

  test('when the desk’s page closed, and the phone played on from its last moves', async () => {
    const { desk, phone } = await pair(await ourServer());
    await press(desk.keeper);
    await desk.sync.sendParting();
    expect(await phone.sync.run()).toBe('received');
    for (let uploads = 0; uploads < 22; uploads++) {
      await press(phone.keeper);
      await phone.sync.run();
    }
    const keeper = await desk.device.reopen();
    expect(await new Sync(keeper, neverAsked).run()).toBe('received');
    expect(gameOf(keeper).hash()).toBe(gameOf(phone.keeper).hash());
  });

  test('when a device is disconnected and connected again', async () => {
    const address = await ourServer();
    const { sync } = await linked(address);
    await sync.run();
    await sync.disconnect();
    await sync.connect(address);
    expect([await sync.run(), await sync.run()]).toEqual(['received', 'unchanged']);
  });

  test('when another tab has played and synced meanwhile', async () => {
    const { sync, keeper, device } = await linked(await ourServer());
    await sync.run();
    const second = await device.open();
    await second.takeOver();
    await press(second);
    await new Sync(second, neverAsked).run();
    await keeper.takeOver();
    expect(await sync.run()).toBe('unchanged');
  });
});

describe('a page that closes', () => {
  test('does not overwrite what another device has sent', async () => {
    const address = await ourServer();
    const { desk, phone } = await pair(address);
    const hash = await press(phone.keeper, 3);
    await phone.sync.run();
    await press(desk.keeper);
    await desk.sync.sendParting();
    expect(await onServer(address)).toBe(hash);
    desk.player.arbiter = answering(null);
    expect(await desk.sync.run()).toBe('postponed');
  });

  test('is asked to stay only while a game too large to leave with it is unsent', async () => {
    const { sync, keeper, player } = await linked(await ourServer());
    await sync.run();
    await press(keeper);
    expect(sync.needsOpenPage()).toBe(false);
    await keeper.importSave(fullFleet().save());
    player.arbiter = answering('mine');
    await sync.run();
    expect(sync.needsOpenPage()).toBe(false);
    await press(keeper);
    expect(sync.needsOpenPage()).toBe(true);
    await sync.run();
    expect(sync.needsOpenPage()).toBe(false);
  });
});

describe('sync says what is true', () => {
  test('on a new device, of an account with no save and of a wrong address', async () => {
    const address = await ourServer();
    const { sync } = await linked(address, { hasGame: false });
    expect(await sync.run()).toBe('empty');
    await sync.connect({ ...address, url: `${address.url}s` });
    await expect(sync.run()).rejects.toMatchObject({ code: 'nothingThere' });
  });

  test('while a server hangs, which does not keep the player from another', async () => {
    const { sync } = await linked(await mockServer(() => undefined));
    const hanging = sync.run();
    await settled();
    expect(sync.isBusy.value).toBe(true);
    await sync.connect(await ourServer());
    expect([await hanging, await sync.run(), sync.isBusy.value]).toEqual(['dropped', 'sent', false]);
  });

  test.each([
    ['silent', 'http:', new DOMException('', 'TimeoutError')],
    ['insecure', 'https:', new TypeError('Failed to fetch')],
    ['unreachable', 'http:', new TypeError('Failed to fetch')],
  ])('of a plain-HTTP server that is %s from a page on %s', async (code, protocol, error) => {
    stub('fetch', () => Promise.reject(error));
    stub('location', { protocol });
    await expect(download({ url: 'http://nas.test/save', user: '', secret: '' })).rejects.toMatchObject({
      code,
    });
  });

  test('of a choice put off in one slot, which does not pause another', async () => {
    const { sync, keeper, player } = await linked(await ourServer());
    await sync.run();
    await keeper.begin(newSession({ name: '钟馗', seed: 1 }));
    player.arbiter = answering(null);
    await sync.run();
    expect(sync.isPutOff.value).toBe(true);
    await keeper.switchTo(2);
    await sync.load();
    expect(sync.isPutOff.value).toBe(false);
  });
});
