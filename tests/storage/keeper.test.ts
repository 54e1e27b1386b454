import { afterEach, describe, expect, test, vi } from 'vitest';
import { newSession, openSession } from '../../src/game';
import { ExportReminder } from '../../src/storage/reminder';
import { listSlots } from '../../src/storage/slots';
import { SAVE_KEY, slotKey } from '../../src/storage/vault';
import { DESIGN_SAMPLE } from '../support/games';
import { scenario } from '../support/scenario';
import { backupsOf, DAY, Device, gameOf, press, settled } from './device';

const another = (name = '钟馗') => newSession({ name, seed: 8 });

afterEach(() => void vi.useRealTimers());

describe('autosave', () => {
  test('stores a script’s command before any other listener hears of it', async () => {
    const device = new Device();
    const keeper = await device.playing();
    const heard: string[] = [];
    gameOf(keeper).subscribe(() => heard.push(openSession(device.stored!).hash()));
    expect(heard).toEqual([await press(keeper)]);
    expect(device.database.get(slotKey(1))).toBe(device.stored);
    expect(keeper.autosave.state.value).toBe('saved');
  });

  test('stores a press in the next task, and says that it is saving until then', async () => {
    const device = new Device();
    const keeper = await device.playing();
    const [game, before] = [gameOf(keeper), device.stored];
    keeper.autosave.isPressed = () => true;
    game.dispatch(game.actions()[0]);
    expect([device.stored, keeper.autosave.state.value]).toEqual([before, 'saving']);
    await vi.waitFor(() => expect(keeper.autosave.state.value).toBe('saved'));
    expect(openSession(device.stored!).hash()).toBe(game.hash());
  });

  test('never has more than one press waiting to be stored', async () => {
    const device = new Device();
    const keeper = await device.playing();
    const game = gameOf(keeper);
    keeper.autosave.isPressed = () => true;
    const hashes = [game.hash()];
    while (hashes.length <= 5) {
      game.dispatch(game.actions()[0]);
      hashes.push(game.hash());
      expect(hashes.slice(-2)).toContain(openSession(device.stored!).hash());
    }
  });

  test('stores time that passed, and time that a script added', async () => {
    const device = new Device();
    const keeper = await device.playing();
    device.pass(1000);
    keeper.step();
    device.ring();
    expect(openSession(device.stored!).view().tick).toBe(20);
    gameOf(keeper).advance(5);
    expect(openSession(device.stored!).view().tick).toBe(25);
  });

  test('turned off, writes only when asked', async () => {
    const device = new Device();
    const keeper = await device.playing();
    gameOf(keeper).meta.settings.autoSave = false;
    const before = device.stored;
    const hash = await press(keeper);
    device.ring();
    expect([device.stored, keeper.autosave.state.value]).toEqual([before, 'unsaved']);
    expect(await keeper.saveNow()).toBe(true);
    expect(gameOf(await device.reopen()).hash()).toBe(hash);
  });

  test.each(['full', 'denied', 'garbled'] as const)(
    'with storage %s, plays on and never says saved',
    async (fault) => {
      const device = new Device();
      const keeper = await device.playing();
      device.local.fault = device.database.fault = fault;
      const hash = await press(keeper, 3);
      expect([keeper.phase.value, keeper.autosave.state.value]).toEqual(['playing', 'failed']);
      expect(keeper.autosave.receipt.value).toEqual({ local: fault, database: fault });
      expect(openSession(gameOf(keeper).save()).hash()).toBe(hash);

      device.local.fault = device.database.fault = undefined;
      expect(await keeper.saveNow()).toBe(true);
    },
  );

  test('a broken state stops the game and leaves the last good save', async () => {
    const [device, game] = [new Device(), scenario().start()];
    const keeper = await device.playing(game);
    const good = device.stored;
    game.world.ruler.crystals = NaN;
    expect(await keeper.saveNow()).toBe(false);
    expect([keeper.phase.value, device.stored]).toEqual(['recovery', good]);
  });
});

describe('loading', () => {
  test.each(['local', 'database'] as const)(
    'takes the later copy when the %s store fell behind',
    async (store) => {
      const device = new Device();
      const keeper = await device.playing();
      device[store].fault = 'full';
      const hash = await press(keeper, 3);
      device[store].fault = undefined;
      expect(gameOf(await device.reopen()).hash()).toBe(hash);
    },
  );

  test.each([
    ['local', SAVE_KEY],
    ['database', slotKey(1)],
  ] as const)('takes the good copy when the %s one is unreadable, and keeps the bad', async (store, key) => {
    const device = new Device();
    const hash = await press(await device.playing());
    const broken = device.stored!.slice(0, 700);
    device[store].set(key, broken);
    const keeper = await device.reopen();
    expect([gameOf(keeper).hash(), keeper.wasMended.value]).toEqual([hash, true]);
    expect(await backupsOf(keeper, 'unreadable')).toMatchObject([{ text: broken, glance: null }]);
  });

  test('with no good copy, writes nothing until a new game has backed the bytes up', async () => {
    const device = new Device();
    device.local.set(SAVE_KEY, '{"playerInfo": {"na');
    const keeper = await device.open();
    device.ring();
    await keeper.saveNow();
    expect(keeper.trouble.value).toMatchObject({ during: 'loading', error: { code: 'cutShort' } });
    expect([device.stored, device.database.size]).toEqual(['{"playerInfo": {"na', 0]);

    keeper.startAfresh();
    await keeper.begin(another());
    expect(await backupsOf(keeper, 'unreadable')).toMatchObject([{ text: '{"playerInfo": {"na' }]);
  });

  test('never overwrites a newer version’s save, even beside a copy that it can read', async () => {
    const device = new Device();
    await device.playing();
    const newer = device.stored!.replace(/"version":\d+/, '"version":99');
    device.local.set(SAVE_KEY, newer);
    const keeper = await device.reopen();
    device.ring();
    expect([keeper.phase.value, device.stored]).toEqual(['recovery', newer]);
  });

  test('backs up an old format before writing the new, and waits if it cannot', async () => {
    const device = new Device();
    device.local.set(SAVE_KEY, DESIGN_SAMPLE);
    device.local.fault = device.database.fault = 'full';
    const keeper = await device.open();
    expect([keeper.phase.value, keeper.autosave.state.value]).toEqual(['playing', 'failed']);
    device.local.fault = undefined;
    await press(keeper);
    expect(await backupsOf(keeper, 'migration')).toMatchObject([{ text: DESIGN_SAMPLE }]);
    expect(JSON.parse(device.stored!).version).toBeGreaterThan(0);
  });

  test('keeps a different game that it finds beside the latest', async () => {
    const device = new Device();
    await device.playing();
    device.local.set(SAVE_KEY, another().save());
    expect(await backupsOf(await device.reopen(), 'displaced')).toMatchObject([{ glance: { name: '钟馗' } }]);
  });

  test('does not take a silent database for an empty one', async () => {
    const device = new Device();
    await device.playing();
    const only = device.database.get(slotKey(1));
    device.local.clear();
    device.database.fault = 'silent';
    const keeper = await device.reopen();
    expect(keeper.phase.value).toBe('recovery');

    keeper.startAfresh();
    await keeper.begin(another());
    device.database.fault = undefined;
    await press(keeper);
    expect(await backupsOf(keeper, 'displaced')).toMatchObject([{ text: only }]);
  });
});

describe('replacing a game', () => {
  test('backs up the old one, and the new one loads though its own revision was lower', async () => {
    const device = new Device();
    const keeper = await device.playing();
    const hash = await press(keeper, 5);
    expect(await keeper.importSave(DESIGN_SAMPLE)).toEqual({ ok: true });
    expect(openSession((await backupsOf(keeper, 'import'))[0].text).hash()).toBe(hash);
    expect(gameOf(await device.reopen()).view().name).toBe('玩家名称');
  });

  test('a command to the replaced game is not saved over the new', async () => {
    const device = new Device();
    const keeper = await device.playing();
    const old = gameOf(keeper);
    await keeper.begin(another());
    const stored = device.stored;
    old.dispatch(old.actions()[0]);
    expect(device.stored).toBe(stored);
  });

  test('after a crash, backs up what is stored', async () => {
    const keeper = await new Device().playing();
    keeper.fail(new Error('a bug'));
    expect(keeper.abandoned?.view().name).toBe('孟婆');
    await keeper.begin(another());
    expect(await backupsOf(keeper, 'newGame')).toMatchObject([{ glance: { name: '孟婆' } }]);
  });

  test('a bad import changes nothing', async () => {
    const device = new Device();
    const keeper = await device.playing();
    const [game, stored] = [gameOf(keeper), device.stored];
    expect(await keeper.importSave('{"playerInfo": 3}')).toEqual({
      ok: false,
      error: expect.stringContaining('playerInfo'),
    });
    expect([gameOf(keeper), device.stored]).toEqual([game, stored]);
  });

  test('with no room for a backup, needs the player’s word', async () => {
    const device = new Device();
    const keeper = await device.playing();
    device.local.fault = device.database.fault = 'full';
    expect((await keeper.importSave(DESIGN_SAMPLE)).error).toContain('could not be backed up');
    for (const isAgreed of [false, true]) {
      const begun = keeper.begin(another());
      await settled();
      keeper.unbacked.value!(isAgreed);
      expect(await begun).toBe(isAgreed);
      expect(gameOf(keeper).view().name).toBe(isAgreed ? '钟馗' : '孟婆');
    }
  });
});

describe('backups', () => {
  test('are made once a day, and the last seven are kept even after a clock that was years ahead', async () => {
    const device = new Device(new Date(2031, 0, 1, 12).getTime());
    const keeper = await device.playing();
    device.wall = new Date(2026, 0, 1, 12).getTime();
    for (let day = 0; day < 9; day++, device.pass(DAY)) await press(keeper, 2);
    expect((await backupsOf(keeper, 'daily')).map(({ name }) => name)).toEqual(
      [9, 8, 7, 6, 5, 4, 3].map((day) => `underworld_backup_2026010${day}`),
    );
  });

  test('a run of new games does not push out the long one', async () => {
    const long = another('长生');
    long.meta.timestamps.totalPlayTime = DAY;
    const keeper = await new Device().playing(long);
    for (let count = 0; count < 12; count++) await keeper.begin(another(`短命${count}`));
    const names = (await backupsOf(keeper, 'newGame')).map(({ glance }) => glance!.name);
    expect([names.length, names.at(-1)]).toEqual([8, '长生']);
  });
});

test('an export is suggested after half an hour of play in this browser, then every three hours', async () => {
  const [reminder, game] = [new ExportReminder(new Device().local.store), another()];
  const isDueAt = async (minutes: number): Promise<boolean> => {
    game.meta.timestamps.totalPlayTime = minutes * 60_000;
    await reminder.check(game);
    return reminder.isDue.value;
  };
  expect([await isDueAt(100), await isDueAt(129), await isDueAt(130)]).toEqual([false, false, true]);
  reminder.putOff(game);
  expect([await isDueAt(309), await isDueAt(310)]).toEqual([false, true]);
});

describe('slots', () => {
  test('hold three games, and a reload opens the one last played', async () => {
    const device = new Device();
    let keeper = await device.playing();
    const hash = await press(keeper, 4);
    await keeper.switchTo(3);
    expect(keeper.phase.value).toBe('empty');
    await keeper.begin(another());
    keeper = await device.reopen();
    expect((await listSlots(keeper)).map(({ glance, isCurrent }) => [glance?.name, isCurrent])).toEqual([
      ['孟婆', false],
      [undefined, false],
      ['钟馗', true],
    ]);
    await keeper.switchTo(1);
    device.local.clear();
    keeper = await device.reopen();
    expect(gameOf(keeper).hash()).toBe(hash);

    await keeper.vault.clearSlot(3);
    expect((await listSlots(keeper))[2].isEmpty).toBe(true);
    expect(await backupsOf(keeper, 'cleared')).toMatchObject([{ slot: 3, glance: { name: '钟馗' } }]);
  });

  test('are not changed while the current game cannot be put away', async () => {
    const device = new Device();
    const keeper = await device.playing();
    device.database.fault = 'full';
    await expect(keeper.switchTo(2)).rejects.toThrow('could not be stored');
    expect([keeper.vault.slot, keeper.phase.value]).toEqual([1, 'playing']);
  });
});

describe('two tabs', () => {
  test('the second says so, writes nothing, and can take over with the first’s last move', async () => {
    const device = new Device();
    const first = await device.playing();
    const second = await device.open();
    expect(second.phase.value).toBe('elsewhere');
    expect(await second.begin(another())).toBe(false);

    gameOf(first).meta.settings.autoSave = false;
    const hash = await press(first);
    await second.takeOver();
    expect([first.phase.value, first.session.value, gameOf(second).hash()]).toEqual([
      'elsewhere',
      null,
      hash,
    ]);
  });

  test('a frozen tab that wakes after a take-over does not write', async () => {
    const device = new Device();
    const first = await device.playing();
    device.freeze();
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const [second] = await Promise.all([device.open(), vi.runAllTimersAsync()]);
    const hash = await press(second, 2);
    await press(first);
    expect([first.phase.value, openSession(device.stored!).hash()]).toEqual(['elsewhere', hash]);
  });
});
