import { describe, expect, test } from 'vitest';
import type { ItemId } from '../../../src/data/ids';
import { AUCTION } from '../../../src/data/realm/trade';
import type { Command } from '../../../src/game';
import { auctionView, lotsOutbid } from '../../../src/game/realm/views/auction';
import { gained, only, refused } from '../../support/outcomes';
import { established, hours } from './support';

const consign = (item: ItemId, opening: number): Command => ({ type: 'consign', item, opening });

/** The house's first lot, with characters who would pay these multiples of its opening price. */
function saleroom(...limits: number[]) {
  const game = established().start();
  const [lot] = game.world.realm.lots;
  lot.rivals = limits.map((limit, seat) => ({ ...lot.rivals[seat], limit: Math.round(limit * lot.opening) }));
  const bid = (coins: number): Command => ({ type: 'bid', lot: lot.id, coins });
  return { ...game, lot, bid };
}

describe('buying', () => {
  test('the house opens at hall 6, and Trade Mastery brings out two more lots', () => {
    const lots = (arranged: ReturnType<typeof established>) =>
      arranged.start().look(auctionView).forSale.length;
    expect([
      lots(established().built('yanwangHall', 5)),
      lots(established()),
      lots(established().knowing('trade_mastery')),
    ]).toEqual([0, 3, 5]);
  });

  test('the highest bid wins after 24 hours', () => {
    const { lot, bid, ...game } = saleroom(0.9);
    const owned = game.world.ruler.items[lot.item] ?? 0;
    expect(gained(game.play(bid(lot.opening)), 'coins', 'auction')).toBe(-lot.opening);
    expect(refused(game, bid(2 * lot.opening))).toBe('alreadyLeading');
    expect(only(game.advance(hours(24) - 1), 'lotClosed')).toEqual([]);
    expect(only(game.advance(1), 'lotClosed')).toMatchObject([{ outcome: 'won', amount: lot.opening }]);
    expect(game.world.ruler.items[lot.item]).toBe(owned + 1);
    expect(refused(game, bid(9e8))).toBe('noSuchLot');
  });

  test('a character answers by a tenth more, and the beaten bid is paid back', () => {
    const { lot, bid, ...game } = saleroom(1.15);
    game.play(bid(lot.opening));
    const events = game.advance(hours(1));
    expect(gained(events, 'coins', 'auction')).toBe(lot.opening);
    expect(only(events, 'outbid')).toMatchObject([{ amount: (lot.opening * 11) / 10 }]);
    expect(game.look(lotsOutbid)).toBe(1);
    const least = Math.ceil((lot.opening * 121) / 100);
    expect([refused(game, bid(least - 1)), refused(game, bid(least))]).toEqual(['bidTooLow', undefined]);
  });

  test('a bid at the last moment can still be beaten', () => {
    const { lot, bid, ...game } = saleroom(2);
    game.advance(hours(24) - 1);
    const events = [...game.play(bid(Math.ceil(lot.opening * 1.2))), ...game.advance(1)];
    expect(gained(events, 'coins', 'auction')).toBe(0);
    expect(game.look(auctionView).results).toMatchObject([{ bid: { by: lot.rivals[0].bidder } }]);
  });

  test('no view tells what a character would pay', () => {
    const game = saleroom(1.234567);
    expect(JSON.stringify(game.look(auctionView))).not.toContain(String(game.lot.rivals[0].limit));
  });
});

describe('selling', () => {
  test('characters bid a lot up, and the house keeps 5%', () => {
    const game = established().holding('soul_chain').start();
    game.play(consign('soul_chain', 1));
    const events = game.advance(hours(24));
    const [{ outcome, amount }] = only(events, 'lotClosed');
    expect([outcome, amount > 7000]).toEqual(['sold', true]);
    expect(gained(events, 'coins', 'auction')).toBe(Math.floor(amount * 0.95));
  });

  test('a lot that opens too high goes unsold, and comes back free', () => {
    const game = established().holding('soul_chain').start();
    game.play(consign('soul_chain', 1e6));
    const events = game.advance(hours(24));
    expect(only(events, 'lotClosed')).toMatchObject([{ outcome: 'unsold' }]);
    expect([game.world.ruler.items.soul_chain, gained(events, 'coins', 'auction')]).toEqual([1, 0]);
  });

  test.each<[ItemId, number]>([
    ['judge_brush', 50_000],
    ['dice_fixed', 20_000],
  ])('%s opens at %i or more', (item, floor) => {
    const game = established().holding(item).start();
    expect([refused(game, consign(item, floor - 1)), refused(game, consign(item, floor))]).toEqual([
      'belowFloor',
      undefined,
    ]);
  });

  test('a lot can be withdrawn until someone bids, and never bid on by its owner', () => {
    const game = established().holding('soul_chain', 2).start();
    game.play(consign('soul_chain', 1), consign('soul_chain', 1));
    const [first, second] = game.look(auctionView).own;
    expect(refused(game, { type: 'bid', lot: first.id, coins: 5 })).toBe('ownLot');
    game.play(first.withdraw.command);
    game.advance(hours(1));
    expect([refused(game, first.withdraw.command), refused(game, second.withdraw.command)]).toEqual([
      'noSuchLot',
      'lotHasBids',
    ]);
    expect(game.world.ruler.items.soul_chain).toBe(1);
  });

  test('the house takes a few lots at a time, and no everyday goods', () => {
    const game = established().start();
    expect(refused(game, consign('ghost_iron', 1))).toBe('notAuctioned');
    game.play(...Array<Command>(AUCTION.ownLots).fill(consign('fate_stone', 1)));
    expect(refused(game, consign('fate_stone', 1))).toBe('lotsFull');
  });
});
