import { query } from 'bitecs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COURIER, COURIER_FIGURES, PHASE } from '../../src/data/fleet/couriers';
import { GHOST_IDS, ROAD_IDS, TILE_KINDS } from '../../src/data/ids';
import { COMBAT, TRAP } from '../../src/data/road/numbers';
import { LANES, ROUTES } from '../../src/data/road/routes';
import { MET } from '../../src/ecs/fleet/components';
import { courierAfoot, courierView } from '../../src/game/fleet/courier';
import { cameFrom, fleetBoard, lanterns } from '../../src/game/fleet/lanterns';
import { criticalChance, hitChance } from '../../src/rules/combat';
import { enemyFigures } from '../../src/rules/enemies';
import { EVENT_LIST, FATES_BY_MANNER, NO_FIGHT } from '../../src/rules/fleet/fates';
import { eventOn, groundAt, groundsFor } from '../../src/rules/fleet/grounds';
import { roundsAgainst } from '../../src/rules/fleet/rounds';
import { isAtEnd, LANDING, placeOf, spotAt, tileAt, TILES } from '../../src/rules/fleet/tiles';
import { pickEvent } from '../../src/rules/odds';
import { soulCount } from '../../src/systems/fleet/census';
import { only } from '../support/outcomes';
import { allOn, couriersOf, HOUR, lanes, realm, rise, total, TURN } from './support';

test('every courier is an entity with the Transport component', () => {
  const game = realm({ couriers: 25 }).start();
  expect([...query(game.world.depot.entities, [game.world.components.Transport])]).toEqual(couriersOf(game));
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
    const { tile, rolled } = game.world.components.Transport;
    game.advance(TURN);
    let walking = couriersOf(game);
    for (const courier of walking) tile[courier] = tileAt(road, 1, ROUTES[ROAD_IDS[road]].length - tiles);
    let [turns, rolls] = [0, 0];
    while (walking.length > 0) {
      game.advance(TURN);
      turns += walking.length;
      for (const courier of walking) rolls += Math.ceil(rolled[courier] / 6);
      walking = walking.filter((courier) => !isAtEnd(tile[courier]));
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

  test.each(ROAD_IDS)('a soul brought along %s pays the fee times the road’s worth', (road) => {
    const game = realm({ couriers: 20, tiles: 'plain', orders: { shares: allOn(road) } }).start();
    game.advance(4 * HOUR);
    expect(total(game, 'lost')).toBe(0);
    expect(total(game, 'coins') / total(game, 'delivered')).toBeCloseTo(
      COURIER.fee * ROUTES[road].worth * game.world.fleet.terms.fee,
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
    const { dice, road, contracts } = game.world.streams;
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
    for (const tile of TILES) {
      const { route, lane, place } = spotAt(tile);
      const { kind } = board.find(
        (each) => each.route === route && each.lane === lane && each.place === place,
      )!;
      expect(game.world.depot.landings[tile]).toBe(isAtEnd(tile) ? LANDING.end : TILE_KINDS.indexOf(kind));
    }
    game.advance(HOUR - 2);
    expect(game.look(fleetBoard)).toEqual(board);
    game.advance(1);
    expect(game.look(fleetBoard)).not.toEqual(board);
  });

  test('a courier’s draw gives the very event that it would give the ruler', () => {
    const fortune = fc.record({
      luck: fc.nat(20),
      yinde: fc.nat(5000),
      yezhang: fc.nat(1000),
      badEvents: fc.constantFrom(0.5, 1),
    });
    const draws = fc.array(fc.nat(2 ** 30 - 1), { minLength: 30 });
    fc.assert(
      fc.property(fortune, fc.constantFrom(...TILES), draws, (terms, tile, bits) => {
        const ground = groundAt(groundsFor({ ...terms, gateLevel: 0, danger: 0 }, []), tile);
        const { route, lane } = spotAt(tile);
        const cursed = ROUTES[route].cursed || (lane !== null && LANES[lane].cursed);
        for (const draw of bits.map((each) => each / 2 ** 30)) {
          expect(EVENT_LIST[eventOn(ground, draw)].id).toBe(pickEvent(draw, { ...terms, cursed }, route).id);
        }
      }),
      { seed: 4, numRuns: 60 },
    );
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
      const { exp, yinde, yezhang, stamina, tallies } = game.world.ruler;
      return { exp, yinde, yezhang, stamina, kills: tallies.kills, broken: game.world.road.broken.length };
    };
    const before = own();
    game.advance(3 * HOUR);
    expect(game.world.fleet.events.total).toBeGreaterThan(3000);
    expect(own()).toEqual(before);
  });

  test('a careful courier walks past the hermit and the ruin, and a bold one explores', () => {
    const [ruin, hermit] = ['ancientRuin', 'hermit'].map((id) =>
      EVENT_LIST.findIndex((event) => event.id === id),
    );
    expect(FATES_BY_MANNER.careful[hermit].fight).toBe(NO_FIGHT);
    expect(FATES_BY_MANNER.careful[ruin].gamble).toBeNull();
    expect(FATES_BY_MANNER.bold[ruin].gamble?.win.loot).toBeGreaterThan(0);
  });

  test('a trap takes a soul as often as it takes the ruler’s, and never where guards are posted', () => {
    const [open, guarded] = [[], ['yellowSprings' as const]].map((guards) => {
      const game = realm({ couriers: 5000, tiles: 'trap', orders: { guards } }).start();
      game.advance(2 * TURN);
      const rolls = couriersOf(game).reduce(
        (sum, each) => sum + Math.ceil(game.world.components.Transport.rolled[each] / 6),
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
  test('hits, criticals and grazes fall at the chances that the ruler’s do', () => {
    const game = realm({ couriers: 10_000, gate: 0, tiles: 'plain' }).start();
    const { phase, foe, foeHealth, stance } = game.world.components.Transport;
    game.advance(TURN);
    for (const courier of couriersOf(game)) {
      [phase[courier], foe[courier], foeHealth[courier], stance[courier]] = [
        PHASE.fighting,
        GHOST_IDS.indexOf('hangedGhost'),
        1000,
        0,
      ];
    }
    game.advance(TURN);
    const { attack } = COURIER_FIGURES[0];
    const share = (power: number) =>
      couriersOf(game).filter((each) => 1000 - foeHealth[each] === Math.round(attack * power)).length /
      10_000;
    const hit = hitChance(attack, enemyFigures('hangedGhost', COURIER.ghostLevel).defense);
    expect(share(COMBAT.grazePower)).toBeCloseTo(1 - hit, 1.5);
    expect(share(COMBAT.criticalPower)).toBeCloseTo(hit * criticalChance(game.world.fleet.terms.luck), 1.8);
    expect(share(COMBAT.grazePower) + share(1) + share(COMBAT.criticalPower)).toBeCloseTo(1, 9);
  });

  test('a ghost keeps to its cycle: a smash follows a charge, and a guarded snatch leaves the courier poised', () => {
    const play = (rounds: ReturnType<typeof roundsAgainst>, at = 0) =>
      Array.from({ length: 4 }, () => {
        const { force, blow, next } = rounds[at];
        at = next;
        return [force, blow];
      });
    expect(play(roundsAgainst('yaksha'))).toEqual([
      [1, 1],
      [1, 0],
      [1, COMBAT.smashPower],
      [1, 1],
    ]);
    expect(play(roundsAgainst('hungryGhost'))).toEqual([
      [1, 1],
      [0, 0],
      [COMBAT.poisedPower, 1],
      [1, 1],
    ]);
    expect(play(roundsAgainst('paperMan'))).toEqual([
      [1, 1],
      [1, 0],
      [COMBAT.shieldShare, 1],
      [1, 1],
    ]);
  });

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
      const before = couriersOf(game).map((_, seat) => game.look(courierView, seat)!);
      game.advance(TURN);
      const { columns, first } = game.look(lanterns);
      for (const [seat, { spot }] of before.entries()) {
        const turn = game.look(courierView, seat)!;
        if (turn.phase !== 'walking') continue;
        expect(turn.round).toBe(round);
        expect(turn.faces.reduce((sum, face) => sum + face, 0)).toBe(turn.spot.place - spot.place);
        expect(cameFrom(columns, first + seat)).toBe(spot.place);
        sixes.push(...turn.faces.slice(0, -1));
      }
    }
    expect(new Set(sixes)).toEqual(new Set([6]));
  });

  test('it names the event met, and counts those ahead in a queue', () => {
    const eventful = realm({ couriers: 1, tiles: 'event' }).start();
    eventful.advance(2 * TURN);
    expect(eventful.look(courierView, 0)).toMatchObject({ met: 'event', event: { zh: expect.any(String) } });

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
    const homeward = couriersOf(game).filter(
      (each) => columns.phase[each] === PHASE.returning && placeOf(columns.tile[each]) < 20,
    );
    expect(homeward.length).toBeGreaterThan(0);
    for (const each of homeward) {
      expect([columns.met[each], cameFrom(columns, each) - placeOf(columns.tile[each])]).toEqual([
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
