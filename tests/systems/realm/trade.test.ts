import { describe, expect, test } from 'vitest';
import { GRADES, type ItemId } from '../../../src/data/ids';
import { MERCHANT_IDS, MERCHANTS } from '../../../src/data/realm/trade';
import type { Command } from '../../../src/game';
import { merchantView } from '../../../src/game/realm/views/shops';
import { gained, refused } from '../../support/outcomes';
import { scenario } from '../../support/scenario';
import { established } from './support';

const buy = (item: ItemId, count = 1): Command => ({ type: 'buy', item, count });
const day = (date: string): Command => ({ type: 'newDay', date });

describe('merchants', () => {
  test('they come as the hall grows', () => {
    expect(refused(scenario().start(), buy('nether_tea'))).toBe('locked');
    const game = scenario().coins(10_000).built('yanwangHall').start();
    expect([refused(game, buy('nether_tea')), refused(game, buy('peach_sword'))]).toEqual([
      undefined,
      'locked',
    ]);
  });

  test('no item has two sellers', () => {
    const items = MERCHANT_IDS.flatMap((id) => [...MERCHANTS[id].wares, ...MERCHANTS[id].extras]).map(
      ({ item }) => item,
    );
    expect(new Set(items).size).toBe(items.length);
  });

  test('favour costs reputation and takes off 5, 10, 15 and 20%, with that merchant alone', () => {
    const game = established().start();
    const prices = [1, 2, 3, 4].map((favour) => {
      expect(
        gained(game.play({ type: 'winFavour', merchant: 'peddler', favour }), 'reputation'),
      ).toBeLessThan(0);
      expect(refused(game, { type: 'winFavour', merchant: 'peddler', favour })).toBe(
        favour < 4 ? 'alreadyDone' : 'bestFriends',
      );
      return -gained(game.play(buy('ghost_iron')), 'coins', 'shop');
    });
    expect(prices).toEqual([95, 90, 85, 80]);
    expect(gained(game.play(buy('river_water')), 'coins', 'shop')).toBe(-100);
  });

  test('a daily limit holds until the next date', () => {
    const game = established().start();
    game.play(day('2026-03-01'), buy('dice_swift', 9));
    expect(game.check(buy('dice_swift', 2))?.text.en).toBe('The limit is 10 a day, with 1 left today.');
    game.dispatch(day('2026-02-28'));
    expect(refused(game, buy('dice_swift', 2))).toBe('dailyLimit');
    game.play(day('2026-03-02'));
    expect(refused(game, buy('dice_swift', 10))).toBeUndefined();
  });

  test('White Wuchang takes crystals', () => {
    const events = established().start().play(buy('hell_ember', 2));
    expect([gained(events, 'crystals'), gained(events, 'coins', 'shop')]).toEqual([-6, 0]);
  });

  test('Trade Mastery brings out more goods, and is practised by buying them', () => {
    expect(refused(established().start(), buy('incense_stick'))).toBe('notStocked');
    const game = scenario().built('yanwangHall').knowing('trade_mastery').start();
    game.play(buy('incense_stick'));
    expect(game.world.ruler.skills.trade_mastery).toBeGreaterThan(0);
  });

  test('they pay 30% of the list price, and 50% for special materials', () => {
    const game = established().start();
    const paid = (item: ItemId) => gained(game.play({ type: 'sell', item, count: 2 }), 'coins', 'shop');
    expect([paid('ghost_iron'), paid('river_jade')]).toEqual([60, 800]);
    expect(refused(game, { type: 'sell', item: 'ghost_iron', count: 98 })).toBe('short');
  });

  test('an order that names its deal goes through once', () => {
    const game = established().start();
    const { command } = game.look(merchantView, 'peddler', 1).wares[0].choice;
    expect([refused(game, command), refused(game, command)]).toEqual([undefined, 'alreadyDone']);
  });

  test('nothing is sold to a ruler with no room for it', () => {
    const game = established()
      .ruler({ items: { peach_sword: 100 } })
      .built('refinery')
      .start();
    expect(refused(game, buy('nether_tea'))).toBe('inventoryFull');
    expect(refused(game, { type: 'buyBeads', grade: 'common' })).toBe('inventoryFull');
  });

  test.each([0, -1, 1.5, NaN, 1e9])('a count of %d is refused', (count) => {
    expect(refused(established().start(), buy('ghost_iron', count))).toBe('badCommand');
  });
});

describe('the soul market', () => {
  const market = () => established().built('refinery');

  test('the four grades trade at their prices, with a tenth as the fee either way', () => {
    const game = market().start();
    const coins = (type: 'buyBeads' | 'sellBeads') =>
      GRADES.map((grade) => gained(game.play({ type, grade }), 'coins', 'market'));
    expect(coins('buyBeads')).toEqual([-110, -550, -2200, -11_000]);
    expect(coins('sellBeads')).toEqual([90, 450, 1800, 9000]);
  });

  test('only refined souls are traded, and only here', () => {
    const game = market()
      .ruler({ strays: { common: 5, rare: 0, epic: 0, legendary: 0 } })
      .holding('bead_rare')
      .start();
    expect(refused(game, { type: 'sellBeads', grade: 'common' })).toBe('short');
    expect(refused(game, { type: 'sell', item: 'bead_rare' })).toBe('marketOnly');
    expect(refused(game, { type: 'consign', item: 'bead_legendary', opening: 1 })).toBe('notAuctioned');
  });

  test('a hundred change hands in a day, bought or sold', () => {
    const game = market().start();
    game.play(
      { type: 'buyBeads', grade: 'common', count: 60 },
      { type: 'sellBeads', grade: 'common', count: 40 },
    );
    expect(refused(game, { type: 'sellBeads', grade: 'common' })).toBe('dailyLimit');
    game.play(day('2026-03-02'));
    expect(refused(game, { type: 'sellBeads', grade: 'common' })).toBeUndefined();
  });

  test('rarer beads fetch crystals, up to a daily limit', () => {
    const game = market().holding('bead_legendary', 5).holding('bead_rare').start();
    expect(refused(game, { type: 'exchangeBeads', grade: 'rare' })).toBe('noCrystalPrice');
    expect(gained(game.play({ type: 'exchangeBeads', grade: 'legendary', count: 4 }), 'crystals')).toBe(20);
    expect(refused(game, { type: 'exchangeBeads', grade: 'legendary' })).toBe('dailyLimit');
  });
});
