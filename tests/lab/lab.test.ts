import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TURN_TICKS } from '../../src/data/fleet/couriers';
import { fleetCounts, tripSpread } from '../../src/game/fleet/sandbox';
import { History, tripPercentile } from '../../src/lab/history';
import { advanceSearch, beginSearch } from '../../src/lab/limit';
import { PaceMeter } from '../../src/lab/pace';
import { addressOf, MOST_TRANSPORTS, READERS, settingsFrom, type PresetId } from '../../src/lab/settings';
import { Trial } from '../../src/lab/trial';

function ready(preset: PresetId, transports = 2000, seed = 1) {
  const trial = new Trial({ transports, seed, preset });
  trial.spawnWhile(() => true);
  return trial;
}

function after(preset: PresetId, turns: number) {
  const { session } = ready(preset);
  session.advance(turns * TURN_TICKS);
  const counts = session.look(fleetCounts);
  return {
    ...counts,
    waiting: counts.queues.gate + counts.queues.bridge + counts.queues.ferry,
    trips: session.look(tripSpread),
  };
}

describe('settings', () => {
  test('are read back from the address that they make', () => {
    const settings = { transports: 123_456, seed: 9, preset: 'jam', draw: 'all' } as const;
    expect(settingsFrom(new URLSearchParams(addressOf(settings).split('?')[1]))).toEqual({
      settings,
      problems: [],
    });
  });

  test.each(['1000000', '1,000,000', '1_000_000', '1 000 000', '1e6', ' １００００００ '])(
    'read “%s” as a million',
    (typed) => {
      expect(READERS.transports(typed).value).toBe(MOST_TRANSPORTS);
    },
  );

  test.each(['-5', '0', 'abc', '', '1.5', '1,5', '1000001', '1e999', '0x10', 'NaN'])(
    'refuse a count of “%s”, and give the limit',
    (typed) => {
      expect(READERS.transports(typed).problem).toEqual({
        en: `Transports must be a whole number from 1 to 1,000,000, not “${typed}”.`,
        zh: expect.stringContaining('1,000,000'),
      });
    },
  );

  test('quote only the start of a long mistake', () => {
    expect(READERS.transports('9'.repeat(100_000)).problem!.en.length).toBeLessThan(100);
  });

  test('that are wrong take their defaults, each with its own message', () => {
    const { settings, problems } = settingsFrom(new URLSearchParams('transports=-1&preset=riot&seed=3'));
    expect(settings).toEqual({ transports: 10_000, seed: 3, preset: 'flow', draw: 'auto' });
    expect(problems.map((problem) => problem.en)).toEqual([
      expect.stringContaining('“-1”'),
      'preset must be one of flow, jam, battle, not “riot”.',
    ]);
  });
});

describe('presets', () => {
  test('in flow, everyone takes every turn', () => {
    expect(after('flow', 40)).toMatchObject({ turns: 40 * 2000, waiting: 0 });
  });

  test('in a jam, most stand in a queue, which is no turn, and trips take longer', () => {
    const [flow, jam] = [after('flow', 90), after('jam', 90)];
    expect(jam.waiting).toBeGreaterThan(1000);
    expect(jam.turns).toBeLessThan(flow.turns * 0.6);
    expect(tripPercentile(jam.trips, 0.5)).toBeGreaterThan(2 * tripPercentile(flow.trips, 0.5)!);
  });

  test('in battle, there are only fights', () => {
    const battle = after('battle', 30);
    expect(battle.events).toBe(0);
    expect(battle.fights).toBeGreaterThan(2 * after('flow', 30).fights);
  });

  test('only whole trips are timed', () => {
    expect(tripPercentile(after('flow', 1).trips, 0.5)).toBeNull();
  });
});

describe('spawning', () => {
  test('in slices, or cancelled at a count, makes the world that one go makes', () => {
    const cancelled = new Trial({ transports: 50_000, seed: 1, preset: 'flow' });
    for (let slice = 0; slice < 4; slice++) cancelled.spawnWhile(() => false);
    expect(cancelled.isReady).toBe(false);
    cancelled.cancel();
    const whole = ready('flow', cancelled.spawned);
    for (const { session } of [cancelled, whole]) session.advance(10 * TURN_TICKS);
    expect(cancelled.session.hash()).toBe(whole.session.hash());
    expect([cancelled.isReady, cancelled.tick]).toEqual([true, 10 * TURN_TICKS]);
    expect(
      [1, 2].map((seed) => cancelled.suits({ transports: cancelled.spawned, seed, preset: 'flow' })),
    ).toEqual([true, false]);
  });
});

describe('the search for the limit', () => {
  function search(measure: (count: number) => { fps: number; pace: number }) {
    let state = beginSearch(30);
    let steps = 0;
    for (; state.trying !== null; steps++) state = advanceSearch(state, measure(state.trying));
    return { ...state, steps };
  }

  test('ends within a quarter of the true limit, in a few steps', () => {
    fc.assert(
      fc.property(fc.integer({ min: 10, max: MOST_TRANSPORTS }), (limit) => {
        const { passed, steps } = search((count) => ({ fps: count <= limit ? 31 : 20, pace: 1 }));
        expect(passed).toBeLessThanOrEqual(limit);
        expect(passed * 1.25).toBeGreaterThanOrEqual(limit);
        expect(steps).toBeLessThanOrEqual(10);
      }),
      { seed: 4 },
    );
  });

  test('says so when everything holds, or nothing does', () => {
    expect(search(() => ({ fps: 60, pace: 1 }))).toMatchObject({ passed: MOST_TRANSPORTS, failed: null });
    expect(search(() => ({ fps: 5, pace: 1 }))).toMatchObject({ passed: 0, failed: 1 });
  });

  test('does not count frames bought by slowing the simulation', () => {
    expect(search((count) => ({ fps: 60, pace: count > 4000 ? 0.5 : 1 })).passed).toBe(4000);
  });
});

test('the pace is the share of the time asked for that has passed', () => {
  let tick = 100;
  const meter = new PaceMeter(() => tick);
  expect([meter.fps, meter.pace]).toEqual([0, 1]);
  for (let frame = 0; frame < 200; frame++, tick++) meter.frame(25, 4);
  expect([meter.fps, meter.pace]).toEqual([40, expect.closeTo(0.5, 1)]);
  meter.restart();
  expect([meter.ms, meter.pace]).toEqual([0, 1]);
});

test('the charts get rates for a real second, keep a minute, and stand still in a pause', () => {
  const { session } = ready('flow', 800);
  const history = new History(session.look(fleetCounts), 0);
  for (let second = 1; second <= 70; second++) {
    session.advance(20);
    history.add(session.look(fleetCounts), second * 1000, 12);
  }
  history.add(session.look(fleetCounts), 71_000, 12);
  expect(history.samples).toHaveLength(60);
  expect(history.samples.at(-1)).toMatchObject({ at: 70, turns: 200, memoryMB: 12 });
});
