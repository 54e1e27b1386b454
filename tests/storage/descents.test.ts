import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { STARTING_DICE } from '../../src/data/ventures/descent';
import { newSession, openSession, type Session } from '../../src/game';
import { codeOf } from '../../src/save/text/code';
import { merged, openedBy, type DescentRun } from '../../src/storage/descentRuns';
import { DESCENT_KEY } from '../../src/storage/descents';
import type { Keeper } from '../../src/storage/keeper';
import { backupsOf, Device, gameOf, settled } from './device';

const newDescent = (seed = 3): Session => newSession({ name: '阎王', seed, mode: 'descent' });
const descentOf = (keeper: Keeper): Session => keeper.descents.game.value as Session;

async function step(keeper: Keeper, times = 1): Promise<string> {
  const game = descentOf(keeper);
  for (let count = 0; count < times && game.actions().length > 0; count++) game.dispatch(game.actions()[0]);
  await settled();
  return game.hash();
}

async function descending(device = new Device()): Promise<Keeper> {
  const keeper = await device.playing();
  await keeper.descents.begin(newDescent());
  return keeper;
}

async function reopened(device: Device): Promise<Keeper> {
  const keeper = await device.reopen();
  await keeper.descents.load();
  return keeper;
}

describe('a Long Descent', () => {
  test('is saved at every step, and never over the story', async () => {
    const device = new Device();
    const keeper = await descending(device);
    const story = device.stored;
    const hash = await step(keeper, 4);
    expect(device.stored).toBe(story);
    expect(descentOf(await reopened(device)).hash()).toBe(hash);
  });

  test('follows another tab that has played on', async () => {
    const device = new Device();
    const [first, second] = [await descending(device), device.tab()];
    await second.descents.load();
    const hash = await step(second, 3);
    await first.descents.load();
    expect(descentOf(first).hash()).toBe(hash);
  });

  test('enters the record once, however often it is reloaded or imported', async () => {
    const device = new Device();
    const keeper = await descending(device);
    await step(keeper, 5000);
    const again = await reopened(device);
    await again.importSave(keeper.descents.packWith(null)!);
    await again.descents.begin(newDescent());
    expect(again.descents.runs.value).toMatchObject([{ seed: 3, outcome: 'lost' }]);
  });

  test('that is left for another is recorded as given up', async () => {
    const keeper = await descending();
    await step(keeper, 2);
    await keeper.descents.begin(newDescent(4));
    expect(keeper.descents.runs.value).toMatchObject([{ seed: 3, floor: 1, outcome: null }]);
  });

  test('that has packs stays out of the record', async () => {
    const keeper = await descending();
    const packs = [JSON.parse(readFileSync('packs/qingming.json', 'utf8'))];
    await keeper.descents.begin(newSession({ name: '钟馗', seed: 5, mode: 'descent', packs }));
    await step(keeper, 2);
    await keeper.descents.begin(newDescent(4));
    expect(keeper.descents.runs.value).toEqual([]);
  });

  test('plays on in a full store, and says that it is not saved', async () => {
    const device = new Device();
    const keeper = await descending(device);
    device.local.fault = 'full';
    const hash = await step(keeper, 2);
    await keeper.descents.load();
    expect([keeper.descents.fault.value, descentOf(keeper).hash()]).toEqual(['full', hash]);
  });

  test('that cannot be read spoils no export, and is backed up before the next', async () => {
    const device = new Device();
    await device.playing();
    device.local.set(DESCENT_KEY, '{"version":2,"playerInfo"');
    const keeper = await reopened(device);
    expect(keeper.descents.packWith(gameOf(keeper))).toBe(gameOf(keeper).save());
    await keeper.descents.begin(newDescent());
    expect(await backupsOf(keeper, 'descent')).toMatchObject([{ text: '{"version":2,"playerInfo"' }]);
  });
});

describe('an export', () => {
  test.each([
    ['file', (text: string) => text],
    ['code', codeOf],
    [
      'file that was indented and wrapped',
      (text: string) => JSON.stringify(JSON.parse(text), null, 2).replace(/UW1\.(.{40})/, '$&\n'),
    ],
  ])('as a %s brings the story, the descent and the record to another device', async (_form, passOn) => {
    const keeper = await descending();
    await step(keeper, 2);
    await keeper.descents.begin(newDescent(4));
    const hash = await step(keeper, 3);
    const text = passOn(keeper.descents.packWith(gameOf(keeper))!);
    expect(openSession(text).hash()).toBe(gameOf(keeper).hash());

    const other = await new Device().open();
    expect(await other.importSave(text)).toEqual({ ok: true });
    expect([gameOf(other).hash(), descentOf(other).hash()]).toEqual([gameOf(keeper).hash(), hash]);
    expect(other.descents.runs.value).toEqual(keeper.descents.runs.value);
  });

  test('of a descent alone leaves the story as it is, and backs up the descent that it displaces', async () => {
    const device = new Device();
    const keeper = await descending(device);
    const [story, hash] = [device.stored, await step(keeper, 2)];
    await keeper.importSave(newDescent(9).save());
    expect([device.stored, descentOf(keeper).hash()]).toEqual([story, newDescent(9).hash()]);

    const [backup] = await backupsOf(keeper, 'descent');
    await keeper.replace(openSession(backup.text), 'restore');
    expect([device.stored, descentOf(keeper).hash()]).toEqual([story, hash]);
  });

  test.each([
    [{ runs: [{ id: 1 }] }, /longDescent\.runs/],
    [{ runs: [], save: 'UW1.abc' }, /longDescent\.save.*cut short/],
    [{ runs: [], save: codeOf(newSession({ name: '钟馗', seed: 1 }).save()) }, /no Long Descent/],
  ])('whose descent is damaged is refused by name, and replaces nothing: %#', async (longDescent, cause) => {
    const device = new Device();
    const keeper = await device.playing();
    const story = device.stored!;
    const { error } = await keeper.importSave(JSON.stringify({ ...JSON.parse(story), longDescent }));
    expect(error).toMatch(cause);
    expect(device.stored).toBe(story);
  });
});

describe('the record', () => {
  const run = (id: number, outcome: DescentRun['outcome'], edict = 0): DescentRun => ({
    id,
    at: id,
    seed: 1,
    edict,
    floor: 18,
    outcome,
    code: '',
  });

  test('opens the next edict with each win, and dice by the count of wins', () => {
    expect(openedBy([run(1, 'lost', 4)])).toEqual({ wins: 0, edict: 0, dice: ['bare'] });
    expect(openedBy([run(1, 'won', 10)]).edict).toBe(10);
    const wins = Array.from({ length: STARTING_DICE.runner.wins }, (_, index) => run(index, 'won', index));
    expect(openedBy(wins)).toMatchObject({ edict: wins.length, dice: expect.arrayContaining(['runner']) });
  });

  test('forgets old defeats, and never a win', () => {
    const defeats = Array.from({ length: 80 }, (_, index) => run(index + 2, 'lost'));
    const kept = merged([run(1, 'won')], defeats, [run(1, 'lost')]);
    expect([kept.length, kept[0].id, kept.at(-1)]).toEqual([51, 81, run(1, 'won')]);
  });
});
