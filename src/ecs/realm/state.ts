import { z } from 'zod';
import { amount, itemId } from '../../data/content/language';
import { ZONE_IDS } from '../../data/ids';
import { LAMPS, SIN_PARTS } from '../../data/realm/numbers';
import { AUCTION, BIDDER_IDS, FAVOUR, MERCHANT_IDS } from '../../data/realm/trade';

/** Far more than the house ever has up. */
const MOST_LOTS = 50;

const bidSchema = z.object({ by: z.enum([...BIDDER_IDS, 'ruler']), amount: amount.min(1) });
export type Bid = z.infer<typeof bidSchema>;

const lotSchema = z.object({
  id: amount,
  item: itemId,
  seller: z.enum(['house', 'ruler']),
  opening: amount.min(1),
  /** The ruler's own bid is held by the house until it is beaten. */
  bid: bidSchema.nullable(),
  /** No view shows their limits. */
  rivals: z.array(z.object({ bidder: z.enum(BIDDER_IDS), limit: amount })).max(BIDDER_IDS.length),
  /** When the next character bids, if any will. */
  replyAt: amount.nullable(),
  endsAt: amount,
  /** Whether the ruler has had a part in it. */
  followed: z.boolean(),
});
export type Lot = z.infer<typeof lotSchema>;

/** The realm apart from its buildings, which are entities. */
export const realmSchema = z.object({
  /** The zones whose opening has been announced. */
  zones: z.array(z.enum(ZONE_IDS)),
  lamps: amount.max(LAMPS.most),
  /** Numbers every purchase, sale and job, so that a command sent twice can be told from a second order. */
  nextDeal: amount,
  favour: z.partialRecord(z.enum(MERCHANT_IDS), amount.max(FAVOUR.length)),
  /** What counts towards the daily limits. */
  today: z.object({ bought: z.partialRecord(itemId, amount), beads: amount, crystals: amount }),
  /** Sin for the private mint that was rounded up, and is set against its next collection, in `SIN_PARTS`. */
  sinAhead: amount.max(SIN_PARTS).default(0),
  lots: z
    .array(lotSchema)
    .max(MOST_LOTS)
    .refine(
      (lots) => lots.filter(({ seller }) => seller === 'ruler').length <= AUCTION.ownLots,
      `the ruler has at most ${AUCTION.ownLots} lots`,
    ),
  nextLot: amount,
  /** The latest lots that the ruler had a part in, newest first. */
  results: z.array(lotSchema.pick({ id: true, item: true, seller: true, bid: true })),
});
export type Realm = z.infer<typeof realmSchema>;

export function newTradingDay(): Realm['today'] {
  return { bought: {}, beads: 0, crystals: 0 };
}

export function newRealm(): Realm {
  return {
    zones: ['outer'],
    lamps: 0,
    nextDeal: 1,
    favour: {},
    today: newTradingDay(),
    sinAhead: 0,
    lots: [],
    nextLot: 1,
    results: [],
  };
}
