import fc from 'fast-check';
import { getAllEntities, query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { COURIER } from '../../src/data/fleet/couriers';
import type { Manner } from '../../src/data/fleet/orders';
import { ROAD_IDS } from '../../src/data/ids';
import { EVENTS } from '../../src/data/road/events';
import { TRAP } from '../../src/data/road/numbers';
import { ROUTES } from '../../src/data/road/routes';
import { PHASE } from '../../src/data/road/travellers';
import { allStreams } from '../../src/ecs/streams';
import { MET } from '../../src/ecs/travel/components';
import { rulerOf } from '../../src/ecs/travel/party';
import { tileAt } from '../../src/ecs/travel/tiles';
import { entityCount } from '../../src/ecs/world';
import { courierAfoot, courierView } from '../../src/game/fleet/courier';
import { cameFrom, fleetBoard, lanterns } from '../../src/game/fleet/lanterns';
import { rankOptions } from '../../src/rules/fleet/options';
import { squareAt, SQUARES } from '../../src/rules/squares';
import { affect } from '../../src/systems/effects';
import { soulCount } from '../../src/systems/fleet/census';
import { only } from '../support/outcomes';
import { allOn, everyCourier, HOUR, lanes, realm, rise, total, TURN } from './support';

const rollsIn = (thrown: number) => (thrown === 0 ? 0 : thrown.toString(8).length);

test('the ruler and every courier are travellers in one world, and fights borrow their enemies', () => {
  const game = realm({ couriers: 25, tiles: 'fight' }).start();
  const { world } = game;
  const { Traveller, Dice, Fighter } = world.components;
  expect([...query(world, [Traveller, Dice, Fighter])]).toEqual([rulerOf(world), ...everyCourier(game)]);
  game.advance(4 * HOUR);
  const [entities, fights] = [entityCount(world), world.fleet.fights.total];
  game.advance(4 * HOUR);
  expect(world.fleet.fights.total).toBeGreaterThan(fights + 100);
  // The pool only grows when more are fighting at once than ever before.
  expect(entityCount(world) - entities).toBeLessThan(10);
  expect(getAllEntities(world)).toHaveLength(entityCount(world));
});

test.each([1, 7, 80, 333])('each of %i couriers takes one turn every four game minutes', (couriers) => {
  const game = realm({ couriers, tiles: 'plain' }).start();
  game.advance(TURN);
  const before = game.world.fleet.turns.total;
  game.advance(4 * TURN);
  expect(game.world.fleet.turns.total - before).toBe(4 * couriers);
});

describe('over plain tiles', () => {
  const COURIERS = 20_000;

  /** Starts everyone this far from the end of a road, and counts turns and rolls until each gets there. */
  function walk(road: number, tiles: number) {
    const game = realm({
      couriers: COURIERS,
      tiles: 'plain',
      orders: { shares: allOn(ROAD_IDS[road]) },
    }).start();
    const [{ square }, { thrown }] = [game.world.components.Traveller, game.world.components.Dice];
    game.advance(TURN);
    let walking = everyCourier(game);
    for (const courier of walking)
      square[courier] = squareAt(ROAD_IDS[road], 'wild', ROUTES[ROAD_IDS[road]].length - tiles);
    let [turns, rolls] = [0, 0];
    while (walking.length > 0) {
      game.advance(TURN);
      turns += walking.length;
      for (const courier of walking) rolls += rollsIn(thrown[courier]);
      walking = walking.filter((courier) => SQUARES[square[courier]].toEnd > 0);
    }
    return { turns: turns / COURIERS, rolls: rolls / COURIERS };
  }

  // Either mean has a standard error of about 0.013, so these allow four of them.
  test.each([
    { road: 1, tiles: 20, turns: 5.449518, rolls: 6.190195 },
    { road: 0, tiles: 30, turns: 7.841805, rolls: 9.047635 },
    { road: 2, tiles: 40, turns: 10.233794, rolls: 11.904763 },
  ])('$tiles tiles take $turns turns and $rolls rolls', ({ road, tiles, turns, rolls }) => {
    expect(walk(road, tiles)).toEqual({ turns: expect.closeTo(turns, 1), rolls: expect.closeTo(rolls, 1) });
  });

  test('the Official Road’s checkpoint costs one turn a trip', () => {
    const [official, wild] = (['official', 'wild'] as const).map((lane) => {
      const game = realm({ couriers: 500, tiles: 'plain', orders: { lanes: lanes(lane) } }).start();
      game.advance(4 * HOUR);
      return (500 * ((20 * HOUR) / TURN)) / rise(game, 'delivered', 20);
    });
    expect(official - wild).toBeGreaterThan(0.8);
    expect(official - wild).toBeLessThan(1.1);
  });

  test('a courier pushed back over the checkpoint does not pay it again', () => {
    const game = realm({ couriers: 1, tiles: 'plain', orders: { lanes: lanes('official') } }).start();
    const [courier] = everyCourier(game);
    const fork = ROUTES.yellowSprings.forkAt!;
    let [waits, pushes] = [0, 0];
    while (total(game, 'delivered') === 0) {
      game.advance(TURN);
      const { met, spot } = game.look(courierView, 0)!;
      if (met === 'delay') waits++;
      if (spot.place <= fork || spot.place === ROUTES.yellowSprings.length || pushes++ >= 3) continue;
      affect(
        game.world,
        game.world.parties.fleet,
        courier,
        [{ type: 'step', tiles: fork - spot.place }],
        'events',
      );
    }
    expect(pushes).toBeGreaterThan(3);
    expect(waits).toBe(1);
  });

  test.each(ROAD_IDS)('a soul brought along %s pays the fee times the road’s worth', (road) => {
    const game = realm({ couriers: 20, tiles: 'plain', orders: { shares: allOn(road) } }).start();
    game.advance(4 * HOUR);
    expect(total(game, 'lost')).toBe(0);
    expect(total(game, 'coins') / total(game, 'delivered')).toBeCloseTo(
      COURIER.fee * ROUTES[road].worth * game.world.fleet.briefing.fee,
    );
  });
});

test('souls are conserved, whatever the fleet and its orders', () => {
  const anyRealm = fc.record({
    seed: fc.nat(),
    couriers: fc.integer({ min: 1, max: 300 }),
    gate: fc.nat(5),
    bridge: fc.integer({ min: 1, max: 10 }),
    river: fc.nat(10),
    orders: fc.record({
      shares: fc.constantFrom(...ROAD_IDS.map(allOn), { yellowSprings: 30, lostForest: 30, rebirthRoad: 40 }),
      lanes: fc.constantFrom(lanes('any'), lanes('blood')),
      manner: fc.constantFrom('careful', 'bold'),
      priority: fc.constantFrom(null, ...ROAD_IDS),
      reserve: fc.nat(50),
    }),
  });
  fc.assert(
    fc.property(anyRealm, fc.integer({ min: TURN, max: 4 * HOUR }), (arranged, ticks) => {
      const game = realm(arranged).start();
      game.advance(ticks);
      const { spawned, delivered, lost, inTransit } = soulCount(game.world);
      expect(spawned).toBe(delivered + lost + inTransit);
    }),
    { seed: 4, numRuns: 25 },
  );
});

test('the fleet never changes the player’s dice, tiles or contracts', () => {
  const [alone, accompanied] = [0, 400].map((couriers) => {
    const game = realm({ couriers: 0 }).start();
    game.world.ruler.coins = 1e7;
    if (couriers > 0) game.play({ type: 'hire', count: couriers });
    const seen = Array.from({ length: 120 }, () => {
      game.advance(30);
      return game.play(game.actions()[0]);
    }).flat();
    const { dice, road, contracts } = allStreams(game.world);
    return { rolls: only(seen, 'rolled'), landings: only(seen, 'landed'), streams: [dice, road, contracts] };
  });
  expect(alone.rolls.length).toBeGreaterThan(20);
  expect(accompanied).toEqual(alone);
});

describe('tiles', () => {
  test('couriers walk the deal that the board shows, and it is renewed every hour', () => {
    const game = realm({ couriers: 5 }).start();
    game.advance(1);
    const board = game.look(fleetBoard);
    for (const tile of board)
      expect(tileAt(game.world, game.world.parties.fleet, tile)?.kind).toBe(tile.kind);
    game.advance(HOUR - 2);
    expect(game.look(fleetBoard)).toEqual(board);
    game.advance(1);
    expect(game.look(fleetBoard)).not.toEqual(board);
  });

  test('the ruler’s merit spares couriers bad events, and sin brings them on', () => {
    const [virtuous, sinful] = [{ yinde: 1000 }, { yezhang: 1000 }].map((standing) => {
      const game = realm({ couriers: 200, tiles: 'event', orders: { lanes: lanes('wild') } })
        .ruler(standing)
        .start();
      return rise(game, 'lost', 3);
    });
    expect(sinful).toBeGreaterThan(20 + 5 * virtuous);
  });

  test('what befalls couriers, quakes included, touches nothing of the ruler’s but coins', () => {
    const game = realm({ couriers: 300, tiles: 'event' })
      .ruler({ yezhang: 500 })
      .tally('courierDeliveries', 1e6)
      .start();
    const own = () => {
      const [{ exp, yinde, yezhang, tallies }, { stamina }] = [game.world.ruler, game.view()];
      return { exp, yinde, yezhang, stamina, kills: tallies.kills, broken: game.world.road.broken.length };
    };
    const before = own();
    game.advance(3 * HOUR);
    expect(game.world.fleet.events.total).toBeGreaterThan(3000);
    expect(own()).toEqual(before);
  });

  test('a careful courier walks past the hermit and the ruin, and a bold one explores', () => {
    const first = (event: string, manner: Manner) =>
      EVENTS.get(event)!.options![rankOptions(EVENTS.get(event)!, manner)[0].option].label.en;
    expect([
      first('hermit', 'careful'),
      first('ancientRuin', 'careful'),
      first('ancientRuin', 'bold'),
    ]).toEqual(['Walk on', 'Walk on', 'Explore']);
  });

  test('a trap takes a soul as often as it takes the ruler’s, and never where guards are posted', () => {
    const [open, guarded] = [[], ['yellowSprings' as const]].map((guards) => {
      const game = realm({ couriers: 5000, tiles: 'trap', orders: { guards } }).start();
      game.advance(2 * TURN);
      const rolls = everyCourier(game).reduce(
        (sum, each) => sum + rollsIn(game.world.components.Dice.thrown[each]),
        0,
      );
      return total(game, 'lost') / rolls;
    });
    expect(open).toBeCloseTo(TRAP.soulChance, 1.5);
    expect(guarded).toBe(0);
  });

  test('chests in the Blood Road hold more than those on the Official Road', () => {
    const [official, blood] = (['official', 'blood'] as const).map((lane) => {
      const game = realm({ couriers: 100, tiles: 'chest', orders: { lanes: lanes(lane) } }).start();
      return rise(game, 'coins', 3) / total(game, 'delivered');
    });
    expect(blood).toBeGreaterThan(official * 1.15);
  });
});

describe('fights', () => {
  test('a higher gate makes couriers who lose fewer souls', () => {
    const [low, high] = [1, 5].map((gate) => {
      const game = realm({ couriers: 60, gate, orders: { shares: allOn('rebirthRoad') } }).start();
      return rise(game, 'lost', 12) / total(game, 'spawned');
    });
    expect(high).toBeLessThan(low * 0.7);
  });

  test('the Blood Road loses souls, unless it is guarded', () => {
    const [open, guarded] = [[], ['yellowSprings' as const]].map((guards) => {
      const game = realm({ couriers: 90, orders: { guards, lanes: lanes('blood') } }).start();
      return rise(game, 'lost', 12) / total(game, 'spawned');
    });
    expect(open).toBeGreaterThan(0.25);
    expect(guarded).toBeLessThan(0.1);
  });
});

describe('following a courier', () => {
  test('the faces shown are the tiles that it moved', () => {
    const game = realm({ couriers: 40, tiles: 'plain' }).start();
    game.advance(TURN);
    const sixes = [];
    for (let round = 1; round <= 3; round++) {
      const before = everyCourier(game).map((_, seat) => game.look(courierView, seat)!);
      game.advance(TURN);
      const { columns, entities } = game.look(lanterns);
      for (const [seat, { spot }] of before.entries()) {
        const turn = game.look(courierView, seat)!;
        if (turn.phase !== 'walking') continue;
        expect(turn.round).toBe(round);
        expect(turn.faces.reduce((sum, face) => sum + face, 0)).toBe(turn.spot.place - spot.place);
        expect(cameFrom(columns, entities[seat])).toBe(spot.place);
        sixes.push(...turn.faces.slice(0, -1));
      }
    }
    expect(new Set(sixes)).toEqual(new Set([6]));
  });

  test('it names the event met, and counts those ahead in a queue', () => {
    const eventful = realm({ couriers: 1, tiles: 'event' }).start();
    eventful.advance(2 * TURN);
    expect(eventful.look(courierView, 0)).toMatchObject({ met: 'event', what: { zh: expect.any(String) } });

    const crowded = realm({ couriers: 50, gate: 0 }).start();
    crowded.advance(TURN);
    expect(crowded.look(courierView, 49)).toMatchObject({
      phase: 'atGate',
      ahead: crowded.look(lanterns).queues.gate.waiting - 1,
    });
  });

  test('one on its way home is drawn coming from further along the road', () => {
    const game = realm({ couriers: 80, tiles: 'plain' }).start();
    game.advance(12 * TURN);
    const { columns } = game.look(lanterns);
    const placeOf = (courier: number) => SQUARES[columns.square[courier]].place;
    const homeward = everyCourier(game).filter(
      (each) => columns.phase[each] === PHASE.returning && placeOf(each) < 20,
    );
    expect(homeward.length).toBeGreaterThan(0);
    for (const each of homeward) {
      expect([columns.met[each], cameFrom(columns, each) - placeOf(each)]).toEqual([
        MET.nothing,
        COURIER.homePace,
      ]);
    }
  });

  test('the one offered is on the road, if any is', () => {
    const game = realm({ couriers: 50, gate: 0 }).start();
    expect(game.look(courierAfoot, 49)).toBe(49);
    game.advance(TURN);
    expect(game.look(courierView, game.look(courierAfoot, 49))?.phase).toBe('walking');
  });

  test.each([-1, 3, 0.5, NaN])('there is no courier %d of three', (seat) => {
    expect(realm({ couriers: 3 }).start().look(courierView, seat)).toBeNull();
  });
});
