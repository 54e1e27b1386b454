import type { Cost } from '../data/effects';
import type { Grade, ItemId } from '../data/ids';
import { AUCTION, FAVOUR, MARKET, RESALE, type Ware } from '../data/realm/trade';
import { GRADE_DEFS } from '../data/road/souls';
import { ITEMS } from '../data/ruler/items';

/** A share of an amount in whole percent, which keeps 0.1 × 3 from rounding the wrong way. */
function percentOf(amount: number, share: number): number {
  return (amount * Math.round(share * 100)) / 100;
}

export function discountAt(favour: number): number {
  return FAVOUR[favour - 1]?.discount ?? 0;
}

/** To the nearest coin or crystal, reckoned on the lot or on each piece, whichever is cheaper. */
export function warePrice(ware: Ware, favour: number, count = 1): Cost {
  const priceOf = (pieces: number): number =>
    Math.round(percentOf(pieces * (ware.crystals ?? ITEMS[ware.item].price), 1 - discountAt(favour)));
  const price = Math.min(priceOf(count), priceOf(1) * count);
  return ware.crystals ? { crystals: price } : { coins: price };
}

export function resaleShare(item: ItemId): number {
  const { kind, grade } = ITEMS[item];
  return kind === 'material' && grade !== 'common' ? RESALE.special : RESALE.usual;
}

export function resalePrice(item: ItemId): number {
  return Math.floor(percentOf(ITEMS[item].price, resaleShare(item)));
}

/** The market's fee is added to a purchase and taken from a sale. */
export function beadPrice(grade: Grade, side: 'buy' | 'sell'): number {
  return percentOf(GRADE_DEFS[grade].price, side === 'buy' ? 1 + MARKET.fee : 1 - MARKET.fee);
}

export function canAuction(item: ItemId): boolean {
  const { kind, grade } = ITEMS[item];
  return kind === 'gear' || (kind !== 'bead' && (grade === 'epic' || grade === 'legendary'));
}

/** The least that a lot may open at. */
export function auctionFloor(item: ItemId): number {
  const { kind, grade } = ITEMS[item];
  if (kind === 'gear' && grade === 'legendary') return AUCTION.floors.legendaryGear;
  return AUCTION.special.includes(item) ? AUCTION.floors.special : 1;
}

/** What the auction house thinks an item is worth. Bidders' valuations are shares of this. */
export function appraisal(item: ItemId): number {
  return Math.max(ITEMS[item].price, Math.round(auctionFloor(item) * AUCTION.floorWorth));
}

export function leastBid(lot: { opening: number; bid: { amount: number } | null }): number {
  return lot.bid ? Math.ceil(percentOf(lot.bid.amount, 1 + AUCTION.step)) : lot.opening;
}

/** What the seller keeps of a winning bid. */
export function auctionProceeds(bid: number): number {
  return bid - Math.ceil(percentOf(bid, AUCTION.fee));
}

/** The opening price that the house suggests to a seller: one that every bidder will pay, if the floor allows. */
export function usualOpening(item: ItemId): number {
  return Math.max(auctionFloor(item), Math.floor(appraisal(item) * AUCTION.ownValuation.least));
}
