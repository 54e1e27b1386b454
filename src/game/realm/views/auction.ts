import { ITEM_IDS, type ItemId } from '../../../data/ids';
import { AUCTION, type BidderId } from '../../../data/realm/trade';
import type { Pace } from '../../../data/time';
import type { Bid, Lot, Realm } from '../../../ecs/realm/state';
import type { World } from '../../../ecs/world';
import {
  appraisal,
  auctionFloor,
  auctionProceeds,
  canAuction,
  leastBid,
  usualOpening,
} from '../../../rules/trade';
import type { Progress } from '../../../systems/needs';
import { lotsOf } from '../../../systems/realm/auction';
import { itemCount } from '../../../systems/ruler/inventory';
import { choice, type Choice } from '../../choice';
import { offer, type Offer } from './prices';
import { missingFor } from './shops';

/** A lot as the room sees it: who is there, but not what they would pay. */
export interface LotView {
  id: number;
  item: ItemId;
  appraisal: number;
  opening: number;
  bid: Bid | null;
  leastBid: number;
  bidders: BidderId[];
  ticksLeft: number;
  outbid: boolean;
}

export interface AuctionView {
  pace: Pace;
  missing: Progress[];
  forSale: LotView[];
  own: (LotView & { withdraw: Choice })[];
  sellable: { item: ItemId; appraisal: number; floor: number; opening: number }[];
  results: Realm['results'];
}

function isOutbid({ seller, followed, bid }: Lot): boolean {
  return seller === 'house' && followed && bid?.by !== 'ruler';
}

function lotView(world: World, lot: Lot): LotView {
  const { id, item, opening, bid, rivals, endsAt } = lot;
  return {
    id,
    item,
    opening,
    bid: bid && { ...bid },
    appraisal: appraisal(item),
    leastBid: leastBid(lot),
    bidders: rivals.map(({ bidder }) => bidder),
    ticksLeft: endsAt - world.tick,
    outbid: isOutbid(lot),
  };
}

export function auctionView(world: World): AuctionView {
  return {
    pace: world.pace,
    missing: missingFor(world, AUCTION.needs),
    forSale: lotsOf(world, 'house').map((lot) => lotView(world, lot)),
    own: lotsOf(world, 'ruler').map((lot) => ({
      ...lotView(world, lot),
      withdraw: choice(world, { type: 'withdrawLot', lot: lot.id }),
    })),
    sellable: ITEM_IDS.filter((item) => itemCount(world, item) > 0 && canAuction(item)).map((item) => ({
      item,
      appraisal: appraisal(item),
      floor: auctionFloor(item),
      opening: usualOpening(item),
    })),
    results: structuredClone(world.realm.results),
  };
}

export function bidView(world: World, lot: number, coins: number): Offer {
  return offer(world, { type: 'bid', lot, coins }, { coins });
}

/** `proceeds` is what the ruler keeps if the lot goes at its opening price. */
export function consignView(
  world: World,
  item: ItemId,
  opening: number,
): { choice: Choice; proceeds: number } {
  return {
    choice: choice(world, { type: 'consign', item, opening, deal: world.realm.nextDeal }),
    proceeds: auctionProceeds(opening),
  };
}

export function lotsOutbid(world: World): number {
  return world.realm.lots.filter(isOutbid).length;
}
