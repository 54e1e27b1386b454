import type { Grade, ItemId } from '../../data/ids';
import { FAVOUR, MARKET, MERCHANT_IDS, MERCHANTS, type MerchantId, type Ware } from '../../data/realm/trade';
import type { World } from '../../ecs/world';
import { beadPrice, resalePrice, warePrice } from '../../rules/trade';
import { giveItem, takeItem } from '../ruler/inventory';
import { gain, pay } from '../ruler/purses';
import { practiseStat } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { statOf } from '../stats';

export function favourWith(world: World, merchant: MerchantId): number {
  return world.realm.favour[merchant] ?? 0;
}

export function waresOf(world: World, merchant: MerchantId): Ware[] {
  const { wares, extras } = MERCHANTS[merchant];
  return [...wares, ...extras.slice(0, statOf(world, 'offers'))];
}

export function sellerOf(world: World, item: ItemId): { merchant: MerchantId; ware: Ware } | undefined {
  for (const merchant of MERCHANT_IDS) {
    const ware = waresOf(world, merchant).find((each) => each.item === item);
    if (ware) return { merchant, ware };
  }
  return undefined;
}

/** Infinity for a ware with no daily limit. */
export function leftToday(world: World, { item, limit = Infinity }: Ware): number {
  return Math.max(0, limit - (world.realm.today.bought[item] ?? 0));
}

function closeDeal(world: World, side: 'buy' | 'sell', item: ItemId, count: number): void {
  if (side === 'buy') giveItem(world, item, count);
  else takeItem(world, item, count);
  world.realm.nextDeal++;
  addTally(world, side === 'buy' ? 'bought' : 'sold', count);
  world.emit({ type: 'traded', side, item, count });
}

export function buyWare(world: World, merchant: MerchantId, ware: Ware, count: number): void {
  const { bought } = world.realm.today;
  pay(world, warePrice(ware, favourWith(world, merchant), count), 'shop');
  if (ware.limit) bought[ware.item] = (bought[ware.item] ?? 0) + count;
  if (MERCHANTS[merchant].extras.includes(ware)) practiseStat(world, 'offers');
  closeDeal(world, 'buy', ware.item, count);
}

export function resell(world: World, item: ItemId, count: number): void {
  gain(world, 'coins', resalePrice(item) * count, 'shop');
  closeDeal(world, 'sell', item, count);
}

export function winFavour(world: World, merchant: MerchantId): void {
  const favour = favourWith(world, merchant) + 1;
  pay(world, { reputation: FAVOUR[favour - 1].reputation }, 'shop');
  world.realm.favour[merchant] = favour;
  world.emit({ type: 'favourWon', merchant, favour });
}

export function tradeBeads(world: World, side: 'buy' | 'sell', grade: Grade, count: number): void {
  gain(world, 'coins', (side === 'buy' ? -count : count) * beadPrice(grade, side), 'market');
  world.realm.today.beads += count;
  closeDeal(world, side, `bead_${grade}`, count);
}

export function exchangeBeads(world: World, grade: Grade, count: number): void {
  const { today } = world.realm;
  today.crystals += gain(world, 'crystals', MARKET.crystals[grade]! * count, 'market');
  today.beads += count;
  closeDeal(world, 'sell', `bead_${grade}`, count);
}
