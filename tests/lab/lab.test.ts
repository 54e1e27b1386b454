import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TURN_TICKS } from '../../src/data/fleet/couriers';
import { fleetCounts, tripSpread } from '../../src/game/fleet/sandbox';
import { CARVINGS } from '../../src/data/pieces/carvings';
import { WORKS } from '../../src/data/pieces/works';
import { scenarioOf } from '../../src/game';
import { csvOf } from '../../src/lab/csv';
import { History, tripPercentile } from '../../src/lab/history';
import { advanceSearch, beginSearch, bottleneckOf, type Measured } from '../../src/lab/limit';
import { PaceMeter } from '../../src/lab/pace';
import { addressOf, MOST_TRANSPORTS, READERS, settingsFrom, type PresetId } from '../../src/lab/settings';
import { Trial } from '../../src/lab/trial';
import { scenario } from '../support/scenario';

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
    const settings = {
      transports: 123_456,
      seed: 9,
      preset: 'jam',
      draw: 'all',
      from: 'game',
      stop: 0,
    } as const;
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

describe('one’s own game as the scenario', () => {
  function own(transports: number, arrange = (realm: ReturnType<typeof scenario>) => realm, seed = 1) {
    const game = arrange(scenario({ pace: 'realtime' }).built('ghostGate').couriers(60)).start();
    game.advance(500);
    const trial = new Trial({ transports, seed, preset: 'flow', scenario: scenarioOf(game.save()) });
    trial.spawnWhile(() => true);
    trial.session.advance(20 * TURN_TICKS);
    return trial;
  }

  test.each([1, 700])('runs %i couriers, whatever the save had hired, on the Lab’s clock', (transports) => {
    const { session, tick } = own(transports);
    expect(session.look(fleetCounts)).toMatchObject({ transports, turns: 20 * transports });
    expect([tick, session.pace]).toEqual([20 * TURN_TICKS, 'standard']);
  });

  test('has the game’s die and its works', () => {
    const build = { faces: { 2: CARVINGS[0].id }, works: { 5: WORKS[0].id } };
    const { session } = own(400, (realm) => realm.pieces(build));
    expect(session.look(({ pieces }) => pieces.build)).toEqual(
      scenario()
        .pieces(build)
        .start()
        .look(({ pieces }) => pieces.build),
    );
    expect(session.look(fleetCounts)).not.toEqual(own(400).session.look(fleetCounts));
  });

  test('follows the seed', () => {
    expect(new Set([1, 1, 2].map((seed) => own(50, undefined, seed).session.hash())).size).toBe(2);
  });
});

test('a text in a CSV stays one cell, and never a formula', () => {
  expect(
    csvOf([
      { a: '=1+1', b: 'x, "y"' },
      { a: -1, c: null },
    ]),
  ).toBe(`a,b,c\r\n'=1+1,"x, ""y""",\r\n-1,,\r\n`);
});

describe('the search for the limit', () => {
  function search(measure: (count: number, step: number) => Pick<Measured, 'fps'> & Partial<Measured>) {
    let state = beginSearch(30);
    let steps = 0;
    for (; state.trying !== null; steps++)
      state = advanceSearch(state, { drawn: 0, systems: {}, ...measure(state.trying, steps) });
    return { ...state, steps };
  }

  test('ends within a quarter of the true limit, in a few steps', () => {
    fc.assert(
      fc.property(fc.integer({ min: 10, max: MOST_TRANSPORTS }), (limit) => {
        const { passed, steps } = search((count) => ({ fps: count <= limit ? 31 : 20, pace: 1 }));
        expect(passed).toBeLessThanOrEqual(limit);
        expect(passed * 1.25).toBeGreaterThanOrEqual(limit);
        expect(steps).toBeLessThanOrEqual(20);
      }),
      { seed: 4 },
    );
  });

  test('is not swayed by one bad sample, or by two that disagree', () => {
    const steady = (count: number) => ({ fps: count <= 50_000 ? 60 : 20 });
    const { passed, steps } = search(steady);
    for (let bad = 0; bad < steps; bad++) {
      expect(search((count, step) => (step === bad ? { fps: 3 } : steady(count))).passed).toBe(passed);
      const twice = search((count, step) => ({ fps: [3, 9][step - bad] ?? steady(count).fps }));
      expect(twice.passed).toBe(passed);
    }
  });

  test.each([
    ['simulation', { fps: 20, systems: { simulation: { mean: 40 } } }],
    ['drawing', { fps: 20, systems: { scene: { mean: 15 }, uploads: { mean: 15 } } }],
    ['browser', { fps: 20, systems: { simulation: { mean: 4 } } }],
    ['simulation', { fps: 30, pace: 0.5, systems: { simulation: { mean: 12 } } }],
  ])('names the bottleneck: %s', (cause, slow) => {
    expect(bottleneckOf(search((count) => (count > 9000 ? slow : { fps: 60 })))?.cause).toBe(cause);
  });

  test('does not blame the couriers for a rate that one of them misses', () => {
    expect(bottleneckOf(search(() => ({ fps: 20 })))?.cause).toBe('screen');
    expect(bottleneckOf(search(() => ({ fps: 60 })))).toBeNull();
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
  expect(meter.pace).toBe(1);
  for (let frame = 0; frame < 200; frame++, tick++) meter.frame(25, 4);
  expect(meter.pace).toBeCloseTo(0.5, 1);
  meter.restart();
  expect(meter.pace).toBe(1);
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
