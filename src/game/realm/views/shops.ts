import { GRADES, ITEM_IDS, type Grade, type ItemId } from '../../../data/ids';
import type { Need } from '../../../data/needs';
import { FAVOUR, MARKET, MERCHANTS, type MerchantId, type Ware } from '../../../data/realm/trade';
import { ITEMS } from '../../../data/ruler/items';
import type { World } from '../../../ecs/world';
import {
  beadPrice,
  canAuction,
  discountAt,
  resalePrice,
  resaleShare,
  usualOpening,
  warePrice,
} from '../../../rules/trade';
import { meets, progress, type Progress } from '../../../systems/needs';
import { favourWith, leftToday, waresOf } from '../../../systems/realm/shops';
import { itemCount } from '../../../systems/ruler/inventory';
import { choice, type Choice } from '../../choice';
import { offer, type Offer } from './prices';

export interface WareView extends Offer {
  item: ItemId;
  owned: number;
  count: number;
  /** Null with no daily limit. */
  left: number | null;
}

export interface Cut {
  item: ItemId;
  from: number;
  to: number;
}

export interface MerchantView {
  /** Empty once it is open. */
  missing: Progress[];
  favour: number;
  discount: number;
  /** The next step of favour, the discount that it brings, and the prices that fall by it. */
  court: (Offer & { discount: number; cuts: Cut[] }) | null;
  wares: WareView[];
}

export interface Sale {
  choice: Choice;
  count: number;
  proceeds: number;
}

export interface ResaleView {
  item: ItemId;
  share: number;
  /** Null for what the auction does not take. */
  atAuction: number | null;
  one: Sale;
  all: Sale;
}

export interface MarketView {
  missing: Progress[];
  beadsLeft: number;
  crystalsLeft: number;
  stalls: { grade: Grade; owned: number; buy: Offer; sell: Sale; exchange: Sale | null }[];
}

export function missingFor(world: World, needs: readonly Need[]): Progress[] {
  return meets(world, needs) ? [] : needs.map((need) => progress(world, need));
}

function cutsAfter(wares: readonly Ware[], favour: number): Cut[] {
  const priceAt = (ware: Ware, step: number): number => {
    const { coins, crystals } = warePrice(ware, step);
    return crystals ?? coins!;
  };
  return wares
    .map((ware) => ({ item: ware.item, from: priceAt(ware, favour), to: priceAt(ware, favour + 1) }))
    .filter(({ from, to }) => to < from);
}

/** Each ware is offered by `lot`, or by as many as are left today. */
export function merchantView(world: World, merchant: MerchantId, lot: number): MerchantView {
  const favour = favourWith(world, merchant);
  const step = FAVOUR.at(favour);
  const wares = waresOf(world, merchant).map((ware): WareView => {
    const left = leftToday(world, ware);
    const count = Math.max(1, Math.min(lot, left));
    const { item } = ware;
    return {
      ...offer(
        world,
        { type: 'buy', item, count, deal: world.realm.nextDeal },
        warePrice(ware, favour, count),
      ),
      item,
      count,
      owned: itemCount(world, item),
      left: ware.limit ? left : null,
    };
  });
  return {
    missing: missingFor(world, MERCHANTS[merchant].needs),
    favour,
    discount: discountAt(favour),
    court: step
      ? {
          ...offer(
            world,
            { type: 'winFavour', merchant, favour: favour + 1 },
            { reputation: step.reputation },
          ),
          discount: step.discount,
          cuts: cutsAfter(waresOf(world, merchant), favour),
        }
      : null,
    wares,
  };
}

export function resaleView(world: World): ResaleView[] {
  const sale = (item: ItemId, count: number): Sale => ({
    choice: choice(world, { type: 'sell', item, count, deal: world.realm.nextDeal }),
    count,
    proceeds: resalePrice(item) * count,
  });
  return ITEM_IDS.filter((item) => itemCount(world, item) > 0 && ITEMS[item].kind !== 'bead').map((item) => ({
    item,
    share: resaleShare(item),
    atAuction: canAuction(item) ? usualOpening(item) : null,
    one: sale(item, 1),
    all: sale(item, itemCount(world, item)),
  }));
}

/** Beads are bought by `lot`, and sold by as many of that as the ruler has. */
export function marketView(world: World, lot: number): MarketView {
  const { today, nextDeal: deal } = world.realm;
  const stalls = GRADES.map((grade) => {
    const owned = itemCount(world, `bead_${grade}`);
    const count = Math.max(1, Math.min(lot, owned));
    const sale = (type: 'sellBeads' | 'exchangeBeads', each: number): Sale => ({
      choice: choice(world, { type, grade, count, deal }),
      count,
      proceeds: each * count,
    });
    const crystals = MARKET.crystals[grade];
    return {
      grade,
      owned,
      buy: offer(
        world,
        { type: 'buyBeads', grade, count: lot, deal },
        { coins: beadPrice(grade, 'buy') * lot },
      ),
      sell: sale('sellBeads', beadPrice(grade, 'sell')),
      exchange: crystals ? sale('exchangeBeads', crystals) : null,
    };
  });
  return {
    missing: missingFor(world, MARKET.needs),
    beadsLeft: MARKET.beadsADay - today.beads,
    crystalsLeft: MARKET.crystalsADay - today.crystals,
    stalls,
  };
}

export function tradeOpen(world: World): boolean {
  return meets(world, MERCHANTS.peddler.needs);
}
