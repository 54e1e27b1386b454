import type { ItemId } from '../../data/ids';
import { AUCTION, BIDDER_IDS } from '../../data/realm/trade';
import type { Bid, Lot } from '../../ecs/realm/state';
import { draw, drawsOf } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { pick, shuffled } from '../../rules/random';
import { appraisal, auctionFloor, auctionProceeds, leastBid } from '../../rules/trade';
import { meets } from '../needs';
import { giveItem, takeItem } from '../ruler/inventory';
import { gain, refund } from '../ruler/purses';
import { practiseStat } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { statOf } from '../stats';
import type { System } from '../system';

const RESULTS_KEPT = 8;

export function lotsOf(world: World, seller: Lot['seller']): Lot[] {
  return world.realm.lots.filter((lot) => lot.seller === seller);
}

/** The character who would beat the standing bid, if there is one. */
function challenger(lot: Lot): Lot['rivals'][number] | undefined {
  return lot.rivals.find(({ bidder, limit }) => bidder !== lot.bid?.by && limit >= leastBid(lot));
}

function awaitReply(world: World, lot: Lot): void {
  lot.replyAt = challenger(lot) ? world.tick + AUCTION.replyTicks : null;
}

function openLot(world: World, item: ItemId, seller: Lot['seller'], opening: number): void {
  const { least, most } = seller === 'house' ? AUCTION.houseValuation : AUCTION.ownValuation;
  const rivals = shuffled(BIDDER_IDS, drawsOf(world, 'market'))
    .slice(0, AUCTION.bidders)
    .map((bidder) => ({
      bidder,
      limit: Math.floor(appraisal(item) * (least + (most - least) * draw(world, 'market'))),
    }));
  const lot: Lot = {
    id: world.realm.nextLot++,
    item,
    seller,
    opening,
    bid: null,
    rivals,
    replyAt: null,
    endsAt: world.tick + AUCTION.ticks,
    followed: seller === 'ruler',
  };
  awaitReply(world, lot);
  world.realm.lots.push(lot);
}

/** The house restocks after a command and not by the clock, so time away holds one round of lots at most. */
export function stockAuction(world: World): void {
  if (!meets(world, AUCTION.needs)) return;
  for (let lots = lotsOf(world, 'house').length; lots < AUCTION.houseLots + statOf(world, 'offers'); lots++) {
    const item = pick(
      AUCTION.catalogue.filter((each) => !world.realm.lots.some((lot) => lot.item === each)),
      draw(world, 'market'),
    );
    if (lots >= AUCTION.houseLots) practiseStat(world, 'offers');
    openLot(
      world,
      item,
      'house',
      Math.max(auctionFloor(item), Math.ceil(appraisal(item) * AUCTION.houseOpening)),
    );
  }
}

export function consign(world: World, item: ItemId, opening: number): void {
  takeItem(world, item);
  world.realm.nextDeal++;
  openLot(world, item, 'ruler', opening);
}

export function withdraw(world: World, lot: Lot): void {
  world.realm.lots = world.realm.lots.filter((each) => each !== lot);
  giveItem(world, lot.item);
}

/** The ruler pays on bidding, and is paid back on being beaten. */
export function placeBid(world: World, lot: Lot, { by, amount }: Bid): void {
  if (by === 'ruler') {
    gain(world, 'coins', -amount, 'auction');
    lot.followed = true;
  } else if (lot.bid?.by === 'ruler') {
    refund(world, lot.bid.amount, 'auction');
    world.emit({ type: 'outbid', item: lot.item, by, amount });
  }
  lot.bid = { by, amount };
  awaitReply(world, lot);
}

function reply(world: World, lot: Lot): void {
  const rival = challenger(lot);
  if (rival) placeBid(world, lot, { by: rival.bidder, amount: leastBid(lot) });
  else lot.replyAt = null;
}

/** The characters bid a lot out before the hammer falls, so a last-second bid has no advantage. */
function closeLot(world: World, lot: Lot): void {
  while (lot.replyAt !== null) reply(world, lot);
  const { realm } = world;
  const { id, item, seller, bid } = lot;
  realm.lots = realm.lots.filter((each) => each !== lot);
  if (lot.followed) realm.results = [{ id, item, seller, bid }, ...realm.results].slice(0, RESULTS_KEPT);

  if (bid?.by === 'ruler') {
    giveItem(world, item);
    addTally(world, 'bought');
    world.emit({ type: 'lotClosed', item, outcome: 'won', amount: bid.amount });
  } else if (seller === 'ruler' && bid) {
    gain(world, 'coins', auctionProceeds(bid.amount), 'auction');
    addTally(world, 'sold');
    world.emit({ type: 'lotClosed', item, outcome: 'sold', amount: bid.amount });
  } else if (seller === 'ruler') {
    giveItem(world, item);
    world.emit({ type: 'lotClosed', item, outcome: 'unsold', amount: 0 });
  }
}

export const auction: System = {
  name: 'auction',
  run(world) {
    for (const lot of world.realm.lots) {
      if (lot.endsAt <= world.tick) closeLot(world, lot);
      else if (lot.replyAt !== null && lot.replyAt <= world.tick) reply(world, lot);
    }
  },
  nextDue(world) {
    let soonest = Infinity;
    for (const { endsAt, replyAt } of world.realm.lots)
      soonest = Math.min(soonest, endsAt, replyAt ?? Infinity);
    return soonest;
  },
};
