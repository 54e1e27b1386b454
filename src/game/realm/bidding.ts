import { amount, itemId } from '../../data/content/language';
import { ITEM_IDS } from '../../data/ids';
import { AUCTION } from '../../data/realm/trade';
import type { Lot } from '../../ecs/realm/state';
import type { World } from '../../ecs/world';
import { auctionFloor, canAuction, leastBid, usualOpening } from '../../rules/trade';
import { consign, lotsOf, placeBid, withdraw } from '../../systems/realm/auction';
import { itemCount } from '../../systems/ruler/inventory';
import { command } from '../command';
import { cannotPay, lacks, refusal, type Refusal } from '../refusal';
import { dealField, repeated } from './deals';

function lotOf(world: World, id: number): Lot | undefined {
  return world.realm.lots.find((lot) => lot.id === id);
}

const bid = command(
  'bid',
  { lot: amount, coins: amount },
  {
    refuse(world, { lot: id, coins }): Refusal | undefined {
      const lot = lotOf(world, id);
      if (!lot) return refusal('noSuchLot');
      if (lot.seller === 'ruler') return refusal('ownLot');
      if (lot.bid?.by === 'ruler') return refusal('alreadyLeading');
      return coins < leastBid(lot)
        ? refusal('bidTooLow', { least: leastBid(lot) })
        : cannotPay(world, { coins });
    },
    run: (world, { lot, coins }) => placeBid(world, lotOf(world, lot)!, { by: 'ruler', amount: coins }),
    offers: (world) => lotsOf(world, 'house').map((lot) => ({ lot: lot.id, coins: leastBid(lot) })),
  },
);

const consignCommand = command(
  'consign',
  { item: itemId, opening: amount, deal: dealField },
  {
    refuse(world, { item, opening, deal }): Refusal | undefined {
      const shut = repeated(world, deal) ?? lacks(world, AUCTION.needs);
      if (shut) return shut;
      if (!canAuction(item)) return refusal('notAuctioned');
      if (opening < auctionFloor(item)) return refusal('belowFloor', { least: auctionFloor(item) });
      if (lotsOf(world, 'ruler').length >= AUCTION.ownLots)
        return refusal('lotsFull', { limit: AUCTION.ownLots });
      return cannotPay(world, { items: { [item]: 1 } });
    },
    run: (world, { item, opening }) => consign(world, item, opening),
    offers: (world) =>
      ITEM_IDS.filter((item) => itemCount(world, item) > 0 && canAuction(item)).map((item) => ({
        item,
        opening: usualOpening(item),
        deal: world.realm.nextDeal,
      })),
  },
);

const withdrawLot = command(
  'withdrawLot',
  { lot: amount },
  {
    refuse(world, { lot: id }): Refusal | undefined {
      const lot = lotOf(world, id);
      if (lot?.seller !== 'ruler') return refusal('noSuchLot');
      return lot.bid ? refusal('lotHasBids') : undefined;
    },
    run: (world, { lot }) => withdraw(world, lotOf(world, lot)!),
    offers: (world) => lotsOf(world, 'ruler').map((lot) => ({ lot: lot.id })),
  },
);

export const AUCTION_COMMANDS = [bid, consignCommand, withdrawLot];
