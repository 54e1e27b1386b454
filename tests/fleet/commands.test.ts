import { describe, expect, test } from 'vitest';
import { CLEARED_WAY, HIRING, PAY_TICKS, SHIFT } from '../../src/data/fleet/couriers';
import { GUARDS } from '../../src/data/fleet/orders';
import type { Command } from '../../src/game';
import { fleetOpen, flowView, hiringView, ordersView, outlookView } from '../../src/game/fleet/views';
import { hiringCost } from '../../src/rules/fleet/capacity';
import { tally } from '../../src/systems/ruler/tallies';
import { statOf } from '../../src/systems/stats';
import { gained, refused } from '../support/outcomes';
import { scenario } from '../support/scenario';
import { allOn, everyCourier, HOUR, realm, rise, total, TURN } from './support';

describe('hiring', () => {
  const hall = (coins: number) => scenario().built('yanwangHall', 2).coins(coins);

  test('opens with the hall’s second level', () => {
    const early = scenario().built('yanwangHall', 1).start();
    expect([early.look(fleetOpen), refused(early, { type: 'hire', count: 1 })]).toEqual([false, 'locked']);
    const game = hall(1000).start();
    expect(gained(game.play({ type: 'hire', count: 1 }), 'coins', 'fleet')).toBe(-HIRING.coins);
    expect(game.view().couriers).toBe(1);
  });

  test('grows dearer with the square root of the fleet, and a lot costs what its couriers do', () => {
    expect(hiringCost(3 * HIRING.easing, 1)).toBe(2 * HIRING.coins);
    expect(hiringCost(40, 100)).toBe(hiringCost(40, 1) + hiringCost(41, 99));
  });

  test('stops at the limit', () => {
    const game = hall(1e12)
      .couriers(HIRING.most - 5)
      .start();
    expect(game.check({ type: 'hire', count: 6 })?.text.en).toMatch(
      /at most 10,?000 couriers: there is room for 5 more/,
    );
    game.play({ type: 'hire', count: 5 });
    expect(refused(game, { type: 'hire', count: 1 })).toBe('fleetFull');
  });

  test.each([0, -1, 1.5, NaN, 1e14, 100])('refuses a count of %d and changes nothing', (count) => {
    const game = hall(500).start();
    const before = game.hash();
    expect(refused(game, { type: 'hire', count })).toBeDefined();
    expect(game.hash()).toBe(before);
  });

  test('to capacity takes as many as there are both room and coins for', () => {
    const game = hall(0).start();
    game.world.ruler.coins = hiringCost(0, 4) - 1;
    expect(game.look(hiringView).fill?.count).toBe(3);
    game.world.ruler.coins = 1e6;
    const { fill, capacity } = game.look(hiringView);
    game.play(fill!.command);
    expect(game.look(hiringView)).toMatchObject({ couriers: capacity, fill: null });
  });
});

describe('orders', () => {
  const ORDERS: [number, Command, object][] = [
    [1, { type: 'setCrossing', crossing: 'ferry' }, { crossing: 'ferry' }],
    [3, { type: 'setShares', shares: allOn('lostForest') }, { shares: allOn('lostForest') }],
    [
      6,
      { type: 'setLane', road: 'lostForest', lane: 'blood' },
      { lanes: { lostForest: 'blood', yellowSprings: 'any' } },
    ],
    [6, { type: 'setManner', manner: 'bold' }, { manner: 'bold' }],
    [6, { type: 'setGuards', road: 'rebirthRoad', posted: true }, { guards: ['rebirthRoad'] }],
    [9, { type: 'setPriority', road: 'lostForest' }, { priority: 'lostForest' }],
    [9, { type: 'setReserve', percent: 20 }, { reserve: 20 }],
  ];

  test.each(ORDERS)('level %i brings %o', (level, command, orders) => {
    expect(refused(realm({ couriers: 1, bridge: level - 1, river: level - 1 }).start(), command)).toBe(
      'needsMethod',
    );
    const game = realm({ couriers: 1, bridge: 1, river: level }).start();
    expect(game.actions().some((action) => action.type === command.type)).toBe(true);
    game.play(command);
    expect(game.look(ordersView).orders).toMatchObject(orders);
    expect(refused(game, command)).toBe('unchanged');
  });

  test('shares add up to a hundred, and only open roads take one', () => {
    const game = realm({ couriers: 1 }).tally('deliveries', 99).start();
    expect(refused(game, { type: 'setShares', shares: { ...allOn('yellowSprings'), rebirthRoad: 5 } })).toBe(
      'sharesUneven',
    );
    expect(refused(game, { type: 'setShares', shares: allOn('lostForest') })).toBe('locked');
    expect(
      refused(realm({ couriers: 1, river: 0 }).start(), { type: 'setCrossing', crossing: 'ferry' }),
    ).toBe('locked');
  });

  test('couriers are posted to the roads in exactly those shares', () => {
    const game = realm({ couriers: 200 }).start();
    game.play({ type: 'setShares', shares: { yellowSprings: 55, lostForest: 30, rebirthRoad: 15 } });
    game.advance(TURN);
    const posted = (road: number) =>
      everyCourier(game).filter((each) => game.world.components.Courier.road[each] === road).length;
    expect([0, 1, 2].map(posted)).toEqual([110, 60, 30]);
  });

  test('guards take their cut', () => {
    const [open, guarded] = [[], ['yellowSprings' as const]].map((guards) =>
      rise(realm({ couriers: 20, tiles: 'plain', orders: { guards } }).start(), 'coins', 2),
    );
    expect(guarded / open).toBeCloseTo(1 - GUARDS.cut);
  });
});

test('what couriers earn reaches the purse, the ledger and the tally', () => {
  const game = realm({ couriers: 50 }).start();
  game.advance(2 * HOUR);
  const [coins, souls] = [Math.floor(total(game, 'coins')), total(game, 'delivered')];
  game.advance(PAY_TICKS);
  expect(souls).toBeGreaterThan(20);
  expect(game.world.ledger.reduce((sum, page) => sum + (page.income.fleet ?? 0), 0)).toBe(coins);
  expect(tally(game.world, 'courierDeliveries')).toBe(souls);
});

test('a hand delivery clears the way for two hours', () => {
  const game = realm({ couriers: 5 }).level(20).carrying(3).tiles().at(29, 'wild').start();
  const usual = statOf(game.world, 'fleetFee');
  game.playUntil('receipt');
  expect(game.look(outlookView).clearedFor).toBe(CLEARED_WAY.ticks);
  game.advance(CLEARED_WAY.ticks - 1);
  expect(game.world.fleet.briefing.fee).toBeCloseTo(usual * CLEARED_WAY.fee);
  game.advance(1);
  expect(game.world.fleet.briefing.fee).toBeCloseTo(usual);
});

test('the Ghost Trade deepens as the fleet works', () => {
  const game = realm({ couriers: 5 }).knowing('nether_commerce').start();
  game.advance(3 * HOUR);
  expect(game.world.ruler.skills.nether_commerce).toBeGreaterThan(0);
});

describe('the shift', () => {
  test.each([0, 1])('lasts longer with a mint of level %i, and then the fleet rests', (mint) => {
    const arranged = realm({ couriers: 3 });
    const game = (mint > 0 ? arranged.built('mint', mint) : arranged).start();
    game.advance(365 * 24 * 60 * HOUR);
    expect(game.world.fleet.clock).toBe((SHIFT.hours + mint * SHIFT.hoursPerMintLevel) * HOUR);
    expect(game.look(flowView)).toMatchObject({ resting: true, coins: 0, deliveries: 0, losses: 0 });
  });

  test('is renewed by a command of the player’s, and not by a new day', () => {
    const game = realm({ couriers: 3 }).start();
    game.advance((SHIFT.hours + 1) * HOUR);
    game.play({ type: 'newDay', date: '2030-01-01' });
    expect(rise(game, 'spawned', 3)).toBe(0);
    game.play(game.actions()[0]);
    expect(rise(game, 'spawned', 3)).toBeGreaterThan(0);
  });
});
