import { describe, expect, test } from 'vitest';
import type { BuildingId } from '../../../src/data/ids';
import { WORKSHOP } from '../../../src/data/realm/numbers';
import type { RecipeId } from '../../../src/data/realm/recipes';
import type { Command } from '../../../src/game';
import { storeView, workshopView } from '../../../src/game/realm/views/work';
import { auction } from '../../../src/systems/realm/auction';
import { cooldown } from '../../../src/systems/realm/cooldown';
import { production } from '../../../src/systems/realm/production';
import { gained, only, refused } from '../../support/outcomes';
import { scenario } from '../../support/scenario';
import { build, established, flourishing, hours } from './support';

const collect = (building: BuildingId): Command => ({ type: 'collect', building });
const craft = (recipe: RecipeId): Command => ({ type: 'craft', recipe });
const strays = (common: number) => ({ strays: { common, rare: 0, epic: 0, legendary: 0 } });

describe('stores', () => {
  test.each(['standard', 'realtime'] as const)(
    'a new hall has incense money to collect at once, at the %s pace',
    (pace) => {
      const game = scenario({ pace }).start();
      expect(gained(game.play(build('yanwangHall'), collect('yanwangHall')), 'coins', 'production')).toBe(10);
      expect(refused(game, collect('yanwangHall'))).toBe('nothingToCollect');
    },
  );

  test('the mint strikes 100 coins a level each hour', () => {
    const game = scenario().built('mint', 4).start();
    game.advance(hours(3));
    expect(gained(game.play(collect('mint')), 'coins', 'production')).toBe(1200);
  });

  test('each level of the river draws a fifth more water', () => {
    const game = scenario().built('wangchuanRiver', 6).start();
    game.advance(hours(24));
    game.play(collect('wangchuanRiver'));
    expect(game.world.ruler.items.river_water).toBe(10);
  });

  test('a full store stops, and starts again when it is emptied', () => {
    const game = scenario().built('mint').start();
    expect(only(game.advance(hours(1000)), 'storeFilled')).toHaveLength(1);
    expect(gained(game.play(collect('mint')), 'coins', 'production')).toBe(2400);
    game.advance(hours(1));
    expect(game.look(storeView, 'mint')?.stock).toBe(100);
  });

  test('Stewardship makes room for half as much again', () => {
    const game = scenario().built('mint').knowing('stewardship').start();
    game.advance(hours(1000));
    expect(gained(game.play(collect('mint')), 'coins', 'production')).toBe(3600);
    expect(game.world.ruler.skills.stewardship).toBeGreaterThan(0);
  });

  test('collect-all empties every store and counts each', () => {
    const game = scenario().built('yanwangHall').built('mint').built('wangchuanRiver').built('forge').start();
    game.advance(hours(5));
    expect(only(game.play({ type: 'collectAll' }), 'collected')).toHaveLength(3);
    expect(game.world.ruler.tallies.collections).toBe(3);
    expect(refused(game, { type: 'collectAll' })).toBe('nothingToCollect');
  });

  test('a private mint strikes more than an official one, and earns sin', () => {
    const [official, secret] = (['officialMint', 'privateMint'] as const).map((specialisation) => {
      const game = established().built('mint', 3).start();
      game.play({ type: 'specialise', specialisation });
      game.advance(hours(24));
      return game.play(collect('mint'));
    });
    expect(gained(secret, 'coins', 'production')).toBeGreaterThan(gained(official, 'coins', 'production'));
    expect([gained(official, 'yezhang'), gained(secret, 'yezhang')]).toEqual([0, 6]);
  });

  test('from hall 9 a steward collects at every delivery', () => {
    const collections = [8, 9].map((hall) => {
      const game = scenario().built('yanwangHall', hall).at(29).tiles().start();
      game.advance(hours(1));
      return only(game.playUntil('receipt'), 'collected').length;
    });
    expect(collections).toEqual([0, 1]);
  });

  test('left alone, the realm comes to rest, so that a long absence costs nothing', () => {
    const game = flourishing(9).built('mint', 6).ruler(strays(1)).start();
    game.play(craft('sift_common'), build('mint', 7));
    game.advance(hours(100));
    expect([production, cooldown, auction].map((system) => system.nextDue(game.world))).toEqual([
      Infinity,
      Infinity,
      Infinity,
    ]);
  });
});

describe('workshops', () => {
  test('jobs are done one after another, and wait on the shelf', () => {
    const game = established().built('pillShop').start();
    game.play(craft('pill_mend'), craft('pill_mend'));
    expect(game.world.ruler.items.spider_lily).toBe(95);
    expect([1, 1, 1].map((each) => only(game.advance(hours(each)), 'jobDone').length)).toEqual([1, 1, 0]);
    expect(game.world.ruler.items.pill_mend).toBeUndefined();
    game.play(collect('pillShop'));
    expect([game.world.ruler.items.pill_mend, game.world.ruler.tallies.brewed]).toEqual([4, 2]);
  });

  test('a higher level works faster and knows more recipes', () => {
    expect(refused(established().built('forge').start(), craft('paper_armor'))).toBe('locked');
    const game = established().built('forge', 6).start();
    game.play(craft('paper_armor'));
    expect(only(game.advance(hours(1.5)), 'jobDone')).toHaveLength(1);
    game.play(collect('forge'), { type: 'equip', gear: 'paper_armor' });
    expect(game.world.ruler.tallies.forged).toBe(1);
  });

  test('the queue has a limit, and a full shelf stops the work', () => {
    const game = established().built('pillShop').start();
    const fill = () => game.play(...Array<Command>(WORKSHOP.queue).fill(craft('nether_tea')));
    fill();
    expect(refused(game, craft('nether_tea'))).toBe('queueFull');
    game.advance(hours(50));
    fill();
    game.advance(hours(50));
    expect(game.look(storeView, 'pillShop')).toMatchObject({ stock: WORKSHOP.shelf, ticksLeft: null });
    game.play(collect('pillShop'));
    expect(only(game.advance(hours(50)), 'jobDone')).toHaveLength(2 * WORKSHOP.queue - WORKSHOP.shelf);
  });

  test('cancelling hands everything back, and the next job starts afresh', () => {
    const game = established().built('forge').built('refinery').ruler(strays(1)).start();
    const before = structuredClone(game.world.ruler);
    game.play(craft('peach_sword'), craft('hemp_robe'), craft('bead_common'));
    game.advance(hours(0.5));
    const [first, second] = game.look(workshopView, 'forge')!.queue;
    game.play(first.cancel.command);
    expect(game.look(workshopView, 'forge')!.queue[0].ticksLeft).toBe(hours(1));
    game.play(second.cancel.command, game.look(workshopView, 'refinery')!.queue[0].cancel.command);
    expect(refused(game, first.cancel.command)).toBe('noSuchJob');
    expect(game.world.ruler).toMatchObject({
      coins: before.coins,
      items: before.items,
      strays: before.strays,
    });
  });

  test('a stray is refined into a bead, or into materials that grow with the refinery', () => {
    const game = scenario().built('refinery', 6).ruler(strays(2)).start();
    game.play(craft('bead_common'), craft('sift_common'));
    expect(refused(game, craft('bead_common'))).toBe('noStrays');
    game.advance(hours(2));
    game.play(collect('refinery'));
    expect(game.world.ruler).toMatchObject({
      items: { bead_common: 1, soul_dust: 4, ghost_iron: 2 },
      tallies: { refined: 2 },
    });
  });

  test('at level 9 strays crystallise, and a gentle fire earns merit', () => {
    const game = established().built('refinery', 9).ruler(strays(4)).start();
    game.play({ type: 'specialise', specialisation: 'gentleFire' }, craft('crystallise'));
    game.advance(hours(4));
    const events = game.play(collect('refinery'));
    expect([gained(events, 'crystals'), gained(events, 'yinde')]).toEqual([1, 120]);
  });

  test('goods that meet a full inventory are held, not lost', () => {
    const game = scenario()
      .built('wangchuanRiver')
      .ruler({ items: { peach_sword: 100 } })
      .start();
    game.advance(hours(24));
    game.play(collect('wangchuanRiver'));
    expect(game.world.ruler.held).toEqual({ river_water: 5 });
  });
});
