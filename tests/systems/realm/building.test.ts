import { describe, expect, test } from 'vitest';
import { BUILDING_IDS, type BuildingId } from '../../../src/data/ids';
import { BUILDINGS } from '../../../src/data/realm/buildings';
import { LAMPS } from '../../../src/data/realm/numbers';
import { levelOf, specialisationOf } from '../../../src/ecs/realm/buildings';
import { cooldownView } from '../../../src/game/realm/views/building';
import { realmMap } from '../../../src/game/realm/views/map';
import { levelCost, specialisationsOf } from '../../../src/rules/buildings';
import { raiseBuilding } from '../../../src/systems/realm/raise';
import { statOf } from '../../../src/systems/stats';
import { gained, only, refused } from '../../support/outcomes';
import { scenario } from '../../support/scenario';
import { build, established, hours, wealthy } from './support';

describe('costs and caps', () => {
  test.each<[BuildingId, number, number]>([
    ['yanwangHall', 1000, 10],
    ['naiheBridge', 800, 10],
    ['wangchuanRiver', 600, 10],
    ['ghostGate', 500, 5],
    ['homeTerrace', 400, 5],
    ['mint', 1200, 15],
    ['refinery', 1000, 15],
    ['pillShop', 800, 10],
    ['forge', 1500, 10],
    ['hells', 50_000, 18],
    ['rebirthWheel', 100_000, 1],
    ['karmaMirror', 20_000, 5],
  ])('%s costs %i and rises to level %i', (building, coins, top) => {
    const game = established().ruler({ karma: 100 }).tally('depthsCleared', 1).tally('chapters', 20).start();
    expect(levelCost(building, 1).coins).toBe(coins);
    if (BUILDINGS[building].blueprint) game.play({ type: 'buyBlueprint', building });
    for (let level = levelOf(game.world, building) + 1; level <= top; level++) {
      expect(gained(game.play(build(building, level)), 'coins', 'building')).toBe(
        -levelCost(building, level).coins!,
      );
      game.advance(hours(24));
    }
    expect(refused(game, build(building, top + 1))).toBe('topLevel');
    raiseBuilding(game.world, building);
    expect(levelOf(game.world, building)).toBe(top);
  });

  test('a new game can afford the hall, and nothing else can come first', () => {
    const game = scenario().start();
    expect(game.actions().filter(({ type }) => type === 'build')).toEqual([build('yanwangHall')]);
  });

  test('an order sent twice is paid once', () => {
    const game = wealthy().start();
    game.play(build('yanwangHall'));
    expect(refused(game, build('yanwangHall'))).toBe('notNextLevel');
  });

  test('levels 3, 6 and 9 take materials, and no others do', () => {
    for (const building of BUILDING_IDS) {
      const { maxLevel, materials } = BUILDINGS[building];
      expect(Object.keys(materials).map(Number)).toEqual([3, 6, 9].filter((level) => level <= maxLevel));
    }
    const game = scenario().coins(1e6).built('yanwangHall', 2).holding('ghost_iron', 3).start();
    expect(game.check(build('yanwangHall', 3))?.text.en).toMatch(/Spider Lily/);
    game.play({ type: 'buy', item: 'spider_lily', count: 2 }, build('yanwangHall', 3));
    expect(game.world.ruler.items).not.toHaveProperty('ghost_iron');
  });

  test('Master Builder takes a tenth off, and is practised by it', () => {
    const game = scenario({ skill: 'master_builder' }).start();
    expect(gained(game.play(build('yanwangHall')), 'coins', 'building')).toBe(-900);
    expect(game.world.ruler.skills.master_builder).toBeGreaterThan(0);
  });
});

describe('the hall', () => {
  test('no building outgrows it', () => {
    const game = wealthy().built('yanwangHall', 2).built('ghostGate', 2).start();
    expect(game.check(build('ghostGate', 3))?.text.en).toBe('It needs Hall of Yama level (2/3).');
  });

  test('at level 10 it lifts that rule', () => {
    expect(refused(established().built('yanwangHall', 9).built('mint', 9).start(), build('mint', 10))).toBe(
      'locked',
    );
    expect(refused(established().built('mint', 10).start(), build('mint', 11))).toBeUndefined();
  });

  test('it and the bridge multiply fees', () => {
    const { world } = scenario().built('yanwangHall', 5).built('naiheBridge', 3).start();
    expect(statOf(world, 'handFee')).toBeCloseTo(2 * 1.3);
    const withRaft = scenario().built('yanwangHall', 5).start().world;
    expect(statOf(world, 'fleetFee') / statOf(withRaft, 'fleetFee')).toBeCloseTo(1.3);
    expect(statOf(world, 'prestigeGain')).toBeCloseTo(1.4);
  });

  test('each lamp costs more than the last and adds to every fee', () => {
    const game = wealthy().built('yanwangHall', 2).start();
    const unlit = statOf(game.world, 'fleetFee');
    const costs = [1, 2].map((lamp) => -gained(game.play({ type: 'lightLamp', lamp }), 'coins', 'building'));
    expect(costs[1]).toBeGreaterThan(costs[0]);
    expect(statOf(game.world, 'fleetFee') / unlit).toBeCloseTo(1 + 2 * LAMPS.fee);
    expect(refused(game, { type: 'lightLamp', lamp: 2 })).toBe('alreadyDone');
    game.world.realm.lamps = LAMPS.most;
    expect(refused(game, { type: 'lightLamp', lamp: LAMPS.most + 1 })).toBe('allLampsLit');
  });
});

test('the gate posts contracts, the terrace keeps a witness waiting and the mirror lights evidence', () => {
  const game = established().built('ghostGate', 2).built('karmaMirror').start();
  expect(game.world.road.contracts).toHaveLength(4);
  game.play(build('ghostGate', 3));
  expect(game.world.road.contracts).toHaveLength(5);
  expect([statOf(game.world, 'witnessWaits'), statOf(game.world, 'seesLies')]).toEqual([3, 1]);
});

describe('cooldowns', () => {
  const upgraded = (arranged = wealthy()) => {
    const game = arranged.built('yanwangHall').start();
    game.play(build('yanwangHall', 2));
    return { ...game, left: () => game.look(cooldownView, 'yanwangHall')?.ticksLeft };
  };

  test('building starts none, and an upgrade starts 24 hours', () => {
    const game = wealthy().start();
    game.play(build('yanwangHall'), build('yanwangHall', 2));
    game.advance(hours(24) - 1);
    expect(refused(game, build('yanwangHall', 3))).toBe('onCooldown');
    expect(only(game.advance(1), 'buildingReady')).toEqual([
      { type: 'buildingReady', building: 'yanwangHall' },
    ]);
    expect(refused(game, build('yanwangHall', 3))).toBeUndefined();
  });

  test('a hand delivery takes six hours off every one', () => {
    const game = upgraded(wealthy().built('ghostGate').at(29).tiles());
    game.play(build('ghostGate', 2));
    game.playUntil('receipt');
    expect([game.left(), game.look(cooldownView, 'ghostGate')?.ticksLeft]).toEqual([hours(18), hours(18)]);
  });

  test('a crystal takes six hours off one, once for each order', () => {
    const game = upgraded();
    const { command } = game.look(cooldownView, 'yanwangHall')!.hasten.choice;
    expect(gained(game.play(command), 'crystals')).toBe(-1);
    expect(refused(game, command)).toBe('alreadyDone');
    expect(game.left()).toBe(hours(18));
    game.advance(hours(15));
    game.play({ type: 'hasten', building: 'yanwangHall' });
    expect(refused(game, { type: 'hasten', building: 'yanwangHall' })).toBe('notCooling');
  });

  test('Unearthly Craft halves them', () => {
    const game = upgraded(wealthy().knowing('divine_craft'));
    expect(game.left()).toBe(hours(12));
    expect(game.world.ruler.skills.divine_craft).toBeGreaterThan(0);
  });
});

describe('zones', () => {
  const open = (game: ReturnType<ReturnType<typeof scenario>['start']>) =>
    Object.values(game.look(realmMap).zones).filter(Boolean).length;

  test('the riverside opens with hall 3, and says so once', () => {
    const game = wealthy().built('yanwangHall', 2).start();
    expect(refused(game, build('naiheBridge'))).toBe('zoneShut');
    expect(only(game.play(build('yanwangHall', 3), build('naiheBridge')), 'zoneOpened')).toEqual([
      { type: 'zoneOpened', zone: 'core' },
    ]);
  });

  test('every line of a checklist counts, and so does the zone before', () => {
    expect(open(established().start())).toBe(5);
    expect(open(established().ruler({ prestige: 900 }).start())).toBe(4);
    expect(open(established().built('yanwangHall', 6).start())).toBe(3);
    expect(open(established().tally('deliveries', 49).start())).toBe(2);
    expect(
      open(wealthy().built('yanwangHall', 10).tally('deliveries', 50).ruler({ prestige: 1000 }).start()),
    ).toBe(2);
  });
});

describe('blueprints', () => {
  test('the hells need prestige, the rift and a blueprint, which is bought once', () => {
    expect(refused(established().start(), build('hells'))).toBe('locked');
    const game = established().tally('depthsCleared', 1).start();
    expect(game.check(build('hells'))?.text.en).toMatch(/Blueprint/);
    expect(gained(game.play({ type: 'buyBlueprint', building: 'hells' }), 'reputation', 'building')).toBe(
      -BUILDINGS.hells.blueprint!,
    );
    expect(refused(game, { type: 'buyBlueprint', building: 'hells' })).toBe('alreadyDone');
    expect(refused(game, build('hells'))).toBeUndefined();
  });

  test('an ordinary building has none', () => {
    expect(refused(established().start(), { type: 'buyBlueprint', building: 'mint' })).toBe('noBlueprint');
  });
});

describe('specialisations', () => {
  test('every building that reaches 3, 6 or 9 gains something named there', () => {
    for (const building of BUILDING_IDS) {
      const { maxLevel, milestones } = BUILDINGS[building];
      expect(specialisationsOf(building)).toHaveLength(maxLevel >= 3 ? 2 : 0);
      expect(milestones.map(({ level }) => level)).toEqual(
        expect.arrayContaining([6, 9].filter((level) => level <= maxLevel)),
      );
    }
  });

  test('one is taken from level 3, and deepens at 6 and 9', () => {
    const flowAt = (level: number) => {
      const game = established().built('naiheBridge', level).start();
      return (
        refused(game, { type: 'specialise', specialisation: 'wideBridge' }) ??
        statOf(game.world, 'bridgeFlow')
      );
    };
    const [two, three, five, six, nine] = [2, 3, 5, 6, 9].map(flowAt);
    expect([two, five, nine]).toEqual(['locked', three, 2]);
    expect(six).toBeGreaterThan(three as number);
  });

  test('the two exclude each other, and changing sides costs crystals', () => {
    const game = established().built('naiheBridge', 3).start();
    expect(gained(game.play({ type: 'specialise', specialisation: 'wideBridge' }), 'crystals')).toBe(0);
    expect(refused(game, { type: 'specialise', specialisation: 'wideBridge' })).toBe('unchanged');
    expect(gained(game.play({ type: 'specialise', specialisation: 'pavilion' }), 'crystals')).toBeLessThan(0);
    expect([specialisationOf(game.world, 'naiheBridge'), statOf(game.world, 'bridgeFlow')]).toEqual([
      'pavilion',
      1,
    ]);
  });
});
