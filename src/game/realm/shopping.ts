import { z } from 'zod';
import { amount, itemId } from '../../data/content/language';
import { ITEM_IDS } from '../../data/ids';
import { FAVOUR, MERCHANT_IDS, MERCHANTS } from '../../data/realm/trade';
import { ITEMS } from '../../data/ruler/items';
import { warePrice } from '../../rules/trade';
import { meets } from '../../systems/needs';
import {
  buyWare,
  favourWith,
  leftToday,
  resell,
  sellerOf,
  waresOf,
  winFavour,
} from '../../systems/realm/shops';
import { itemCount, roomFor } from '../../systems/ruler/inventory';
import { command } from '../command';
import { cannotPay, lacks, refusal, type Refusal } from '../refusal';
import { countField, dealField, overLimit, repeated } from './deals';

const buy = command(
  'buy',
  { item: itemId, count: countField, deal: dealField },
  {
    refuse(world, { item, count, deal }): Refusal | undefined {
      const seller = sellerOf(world, item);
      if (!seller) return refusal('notStocked', { item: ITEMS[item].name });
      const { merchant, ware } = seller;
      return (
        repeated(world, deal) ??
        lacks(world, MERCHANTS[merchant].needs) ??
        overLimit(count, leftToday(world, ware), ware.limit ?? Infinity) ??
        cannotPay(world, warePrice(ware, favourWith(world, merchant), count)) ??
        (roomFor(world, item) < count ? refusal('inventoryFull') : undefined)
      );
    },
    run(world, { item, count }): void {
      const { merchant, ware } = sellerOf(world, item)!;
      buyWare(world, merchant, ware, count);
    },
    offers: (world) =>
      MERCHANT_IDS.filter((merchant) => meets(world, MERCHANTS[merchant].needs))
        .flatMap((merchant) => waresOf(world, merchant))
        .map(({ item }) => ({ item, count: 1, deal: world.realm.nextDeal })),
  },
);

/** The pedlar, who comes first, buys anything but beads. */
const sell = command(
  'sell',
  { item: itemId, count: countField, deal: dealField },
  {
    refuse(world, { item, count, deal }): Refusal | undefined {
      if (ITEMS[item].kind === 'bead') return refusal('marketOnly');
      return (
        repeated(world, deal) ??
        lacks(world, MERCHANTS.peddler.needs) ??
        cannotPay(world, { items: { [item]: count } })
      );
    },
    run: (world, { item, count }) => resell(world, item, count),
    offers: (world) =>
      ITEM_IDS.filter((item) => itemCount(world, item) > 0).map((item) => ({
        item,
        count: 1,
        deal: world.realm.nextDeal,
      })),
  },
);

const winFavourCommand = command(
  'winFavour',
  { merchant: z.enum(MERCHANT_IDS), favour: amount },
  {
    refuse(world, { merchant, favour }): Refusal | undefined {
      const now = favourWith(world, merchant);
      if (now === FAVOUR.length) return refusal('bestFriends');
      if (favour !== now + 1) return refusal('alreadyDone');
      return (
        lacks(world, MERCHANTS[merchant].needs) ?? cannotPay(world, { reputation: FAVOUR[now].reputation })
      );
    },
    run: (world, { merchant }) => winFavour(world, merchant),
    offers: (world) =>
      MERCHANT_IDS.map((merchant) => ({ merchant, favour: favourWith(world, merchant) + 1 })),
  },
);

export const SHOP_COMMANDS = [buy, sell, winFavourCommand];
