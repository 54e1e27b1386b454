import { describe, expect, test } from 'vitest';
import { RESERVE } from '../../src/data/fleet/orders';
import { CARRIED, FERRY_CUT, GATE_FLOW, STATION_IDS, STATIONS, WRAITH } from '../../src/data/fleet/stations';
import { FORECAST, WEATHERS } from '../../src/data/fleet/weather';
import { SPECIALISATION_IDS } from '../../src/data/realm/specialisations';
import { PHASE } from '../../src/data/road/travellers';
import { setLevel } from '../../src/ecs/realm/buildings';
import { flowView, hiringView, outlookView, wraithCount } from '../../src/game/fleet/views';
import { couriersServed } from '../../src/game/realm/views/benefits';
import { tally } from '../../src/systems/ruler/tallies';
import { only, refused } from '../support/outcomes';
import { allOn, everyCourier, HOUR, realm, rise, total, TURN } from './support';

const station = (game: ReturnType<ReturnType<typeof realm>['start']>, id: string) =>
  game.look(flowView).stations.find((each) => each.id === id)!;

test.each([1, 2, 3])('a gate of level %i passes exactly its rate while there is a queue', (gate) => {
  const game = realm({ couriers: 120 * GATE_FLOW[gate], gate }).start();
  game.advance(TURN);
  const before = game.world.fleet.stations.gate.passed.total;
  game.advance(HOUR);
  expect(
    Math.abs(game.world.fleet.stations.gate.passed.total - before - 60 * GATE_FLOW[gate]),
  ).toBeLessThanOrEqual(1);
});

test.each([0, 1, 3, 6])(
  'bridge and river of level %i carry their couriers, and half as many again jam',
  (level) => {
    const [enough, tooMany] = [1, 1.5].map((share) => {
      const game = realm({
        couriers: Math.round(CARRIED[level] * share) + (share > 1 ? 3 : 0),
        gate: 3,
        bridge: level,
        river: level,
      }).start();
      game.advance(6 * HOUR);
      return game;
    });
    expect(enough.look(hiringView).capacity).toBe(CARRIED[level]);
    expect(enough.look(flowView).bottleneck).toBeNull();
    expect(tooMany.look(flowView).bottleneck).toBe('bridge');
  },
);

describe('the bottleneck that is named is the true one', () => {
  const MIXED = { yellowSprings: 50, lostForest: 50, rebirthRoad: 0 };
  const CASES = [
    { named: 'gate', couriers: 95, gate: 1, bridge: 4, river: 4 },
    { named: 'bridge', couriers: 95, gate: 3, bridge: 2, river: 4, orders: { crossing: 'bridge' as const } },
    { named: 'bridge', couriers: 95, gate: 1, bridge: 1, river: 4, orders: { crossing: 'bridge' as const } },
    { named: 'ferry', couriers: 95, gate: 3, bridge: 4, river: 2, orders: { shares: MIXED } },
    { named: null, couriers: 60, gate: 3, bridge: 4, river: 4 },
  ];

  test.each(CASES)('$named, with gate $gate, bridge $bridge and river $river', ({ named, ...arranged }) => {
    /** Deliveries once one thing has been improved. */
    function after(improved: (typeof STATION_IDS)[number] | 'couriers' | 'nothing') {
      const game = realm({
        ...arranged,
        couriers: Math.round(arranged.couriers * (improved === 'couriers' ? 1.3 : 1)),
      })
        .edit((world) => {
          for (const each of Object.values(world.fleet.stations)) each.calmUntil = 1e9;
          if (improved !== 'couriers' && improved !== 'nothing')
            setLevel(world, STATIONS[improved].building, 5);
        })
        .start();
      game.advance(5 * HOUR);
      return { bottleneck: game.look(flowView).bottleneck, delivered: rise(game, 'delivered', 10) };
    }
    const { bottleneck, delivered } = after('nothing');
    const gains = ([...STATION_IDS, 'couriers'] as const).map((each) => ({
      each,
      gain: after(each).delivered / delivered,
    }));
    const best = gains.reduce((a, b) => (b.gain > a.gain ? b : a));
    expect(bottleneck).toBe(named);
    expect(best.each).toBe(named ?? 'couriers');
    expect(best.gain).toBeGreaterThan(1.15);
  });
});

describe('the remedy', () => {
  const remedyOf = (arranged: Parameters<typeof realm>[0], hours = 1) => {
    const game = realm(arranged).start();
    game.advance(hours * HOUR);
    return game.look(flowView).remedy;
  };

  test('is to hire while there is room', () => {
    expect(remedyOf({ couriers: 20 }).kind).toBe('hire');
  });

  test('is not to hire once the road is full, though no queue has formed yet', () => {
    const game = realm({ couriers: CARRIED[1], bridge: 1, river: 0 }).start();
    const { couriers, capacity } = game.look(hiringView);
    expect(couriers).toBeGreaterThanOrEqual(capacity);
    expect(game.look(flowView)).toMatchObject({
      bottleneck: null,
      remedy: { text: { en: expect.stringContaining('The road is full') } },
    });
  });

  test('is to build what is missing, or to raise what is too small', () => {
    expect(remedyOf({ couriers: 25, hall: 3, bridge: 0, river: 0 })).toMatchObject({
      building: 'naiheBridge',
      text: { en: 'Build the Naihe Bridge.' },
    });
    expect(remedyOf({ couriers: 99, hall: 3, gate: 1 })).toMatchObject({
      kind: 'upgrade',
      building: 'ghostGate',
    });
  });

  test('names what comes first, where the bridge cannot be built yet', () => {
    expect(remedyOf({ couriers: 25, bridge: 0, river: 0 })).toMatchObject({
      kind: 'wait',
      text: { en: expect.stringMatching(/Before work on the Naihe Bridge: .*Hall.* level 2\/3/) },
    });
  });

  test('is to use a crossing that stands idle', () => {
    const { choice } = remedyOf({ couriers: 40, bridge: 1, orders: { crossing: 'bridge' } });
    expect(choice).toEqual({ command: { type: 'setCrossing', crossing: 'either' } });
    expect(remedyOf({ couriers: 30, river: 1, orders: { shares: allOn('lostForest') } }).kind).toBe(
      'reroute',
    );
  });

  test('is to wait, for a rush at the gate or for weather', () => {
    expect(remedyOf({ couriers: 50, gate: 1 }, 0.2).kind).toBe('wait');
    const flooded = remedyOf({ couriers: CARRIED[6] * 0.9, bridge: 6, river: 6, weather: 'flood' }, 1.2);
    expect(flooded).toMatchObject({ kind: 'wait', text: { en: expect.stringContaining('Flood') } });
  });

  test('names no level beyond the last', () => {
    expect(remedyOf({ couriers: 9000 }).kind).toBe('none');
  });
});

test('a jam counts as cleared when the player cleared it, and not when it ebbs by itself', () => {
  const rush = realm({ couriers: 50, gate: 1 }).start();
  expect(only(rush.advance(3 * HOUR), 'jamCleared')).not.toEqual([]);
  expect(tally(rush.world, 'jamsCleared')).toBe(0);

  const jammed = realm({ couriers: 30, bridge: 1, orders: { crossing: 'bridge' } }).start();
  expect(only(jammed.advance(2 * HOUR), 'jamBegan')).toEqual([{ type: 'jamBegan', station: 'bridge' }]);
  jammed.play({ type: 'setCrossing', crossing: 'ferry' });
  jammed.advance(2 * HOUR);
  expect(tally(jammed.world, 'jamsCleared')).toBe(1);
});

test('the ferryman keeps a cut of the fee for a soul from the Yellow Springs', () => {
  const [bridge, ferry] = (['bridge', 'ferry'] as const).map((crossing) => {
    const game = realm({ couriers: 20, tiles: 'plain', orders: { crossing } }).start();
    return rise(game, 'coins', 2) / total(game, 'delivered');
  });
  expect(ferry / bridge).toBeCloseTo(1 - FERRY_CUT);
});

test('a road with priority goes to the head of the queue, at the others’ expense', () => {
  const [even, favoured] = [null, 'rebirthRoad' as const].map((priority) => {
    const shares = { yellowSprings: 70, lostForest: 0, rebirthRoad: 30 };
    const game = realm({ couriers: 99, bridge: 2, orders: { shares, priority, crossing: 'bridge' } }).start();
    game.advance(15 * HOUR);
    return game.world.fleet.accounts.map((account) => account.delivered.total);
  });
  expect(favoured[2]).toBeGreaterThan(even[2] * 1.3);
  expect(favoured[0]).toBeLessThan(even[0]);
});

test('reserves wait at home, and set out with two souls each in a surge', () => {
  const [calm, surge] = (['clear', 'plague'] as const).map((weather) => {
    const game = realm({ couriers: 200, weather, orders: { reserve: 25 } }).start();
    game.advance(TURN);
    const atHome = everyCourier(game).filter(
      (each) => game.world.components.Traveller.phase[each] === PHASE.reserve,
    );
    return { atHome: atHome.length, souls: total(game, 'spawned') };
  });
  expect(calm).toEqual({ atHome: 50, souls: 150 });
  expect(surge).toEqual({ atHome: 0, souls: 150 + 50 * RESERVE.cargo });
});

describe('weather', () => {
  test.each([
    ['flood', 'bridge'],
    ['fog', 'ferry'],
    ['plague', 'gate'],
  ] as const)('a %s narrows the %s', (weather, id) => {
    const flowIn = (sky: typeof weather | 'clear') =>
      station(realm({ couriers: 100, weather: sky }).start(), id).flow;
    expect(flowIn(weather) / flowIn('clear')).toBeCloseTo(WEATHERS[weather].flow[id]!);
  });

  test('spares a small fleet', () => {
    const game = realm({ couriers: FORECAST.couriers - 1, weather: 'flood' }).start();
    expect([game.look(flowView).weather, game.look(outlookView).forecast]).toEqual(['clear', []]);
  });

  test('comes as it was forecast', () => {
    const game = realm({ couriers: 100 }).start();
    game.advance(2 * FORECAST.spellTicks + TURN);
    const seen = new Set();
    for (let day = 0; day < 2; day++) {
      for (const { weather } of game.look(outlookView).forecast) {
        expect(game.look(flowView).weather).toBe(weather);
        seen.add(weather);
        game.advance(FORECAST.spellTicks);
      }
    }
    expect(seen.size).toBeGreaterThan(1);
  });
});

describe('a wraith', () => {
  function haunted() {
    const game = realm({ couriers: 60, bridge: 1, river: 0 }).level(20).start();
    const clear = station(game, 'bridge').flow;
    while (game.look(wraithCount) === 0 && game.world.tick < 10 * HOUR) game.advance(TURN);
    return { game, clear };
  }

  test('is bred by a long wait, halves the crossing, and wanders off', () => {
    const { game, clear } = haunted();
    expect(game.world.tick).toBeGreaterThan(WRAITH.brewTicks);
    expect(station(game, 'bridge')).toMatchObject({ wraith: true, flow: expect.closeTo(clear / 2) });
    expect(game.look(flowView).remedy.choice).toEqual({
      command: { type: 'fightWraith', station: 'bridge' },
    });
    expect(only(game.advance(WRAITH.stayTicks + TURN), 'wraithLeft')).toEqual([
      { type: 'wraithLeft', station: 'bridge', beaten: false },
    ]);
    expect(only(game.advance(WRAITH.calmTicks - 2 * TURN), 'wraithRose')).toEqual([]);
  });

  test('is gone once the ruler beats it', () => {
    const { game, clear } = haunted();
    game.play({ type: 'fightWraith', station: 'bridge' });
    expect(refused(game, { type: 'fightWraith', station: 'bridge' })).toBe('handsFull');
    expect(only(game.playUntil('contract'), 'wraithLeft')).toEqual([
      { type: 'wraithLeft', station: 'bridge', beaten: true },
    ]);
    expect([tally(game.world, 'wraithsBeaten'), station(game, 'bridge').flow]).toEqual([1, clear]);
    expect(refused(game, { type: 'fightWraith', station: 'bridge' })).toBe('noWraith');
  });

  test('can still be hunted once its queue has gone', () => {
    const { game } = haunted();
    setLevel(game.world, 'naiheBridge', 9);
    game.advance(5 * TURN);
    expect(game.look(flowView)).toMatchObject({
      bottleneck: null,
      hunts: [{ choice: { command: { station: 'bridge' } } }],
    });
  });

  test('stays if it beats the ruler', () => {
    const { game } = haunted();
    game.play({ type: 'fightWraith', station: 'bridge' });
    while (game.view().phase === 'fight') game.play({ type: 'guard' });
    expect([game.look(wraithCount), game.world.fleet.hunt]).toEqual([1, null]);
  });

  test('can be fought between two rolls, and the run goes on', () => {
    const { game } = haunted();
    game.playUntil('roll');
    game.play({ type: 'fightWraith', station: 'bridge' });
    game.playUntil('roll');
    expect([game.look(wraithCount), game.cargo() > 0]).toEqual([0, true]);
  });
});

test('a jam at a specialised gate that is at its height is advised on, as is one at any other stop', () => {
  for (const side of SPECIALISATION_IDS)
    for (const station of STATION_IDS) expect(couriersServed(station, 11, side)).toBeGreaterThan(0);
});
