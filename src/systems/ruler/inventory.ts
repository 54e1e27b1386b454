import { ITEM_IDS, type Grade, type ItemId } from '../../data/ids';
import { INVENTORY_SLOTS } from '../../data/ruler/growth';
import { ITEM_KINDS, ITEMS } from '../../data/ruler/items';
import type { Ruler } from '../../ecs/ruler/state';
import type { World } from '../../ecs/world';

export function itemCount(world: World, item: ItemId): number {
  return world.ruler.items[item] ?? 0;
}

function stackOf(item: ItemId): number {
  return ITEM_KINDS[ITEMS[item].kind].stack;
}

export function slotsFor(item: ItemId, count: number): number {
  return Math.ceil(count / stackOf(item));
}

/** The fewest of an item whose going frees a slot. */
export function lastStack(world: World, item: ItemId): number {
  return itemCount(world, item) % stackOf(item) || stackOf(item);
}

export function slotsUsed(world: World): number {
  return ITEM_IDS.reduce((sum, item) => sum + slotsFor(item, itemCount(world, item)), 0);
}

/** How many more of an item fit, in its open stack and in the empty slots. */
export function roomFor(world: World, item: ItemId): number {
  const count = itemCount(world, item);
  const emptySlots = Math.max(0, INVENTORY_SLOTS - slotsUsed(world));
  return (slotsFor(item, count) + emptySlots) * stackOf(item) - count;
}

function change(goods: Ruler['items'], item: ItemId, by: number): void {
  goods[item] = (goods[item] ?? 0) + by;
  if (goods[item] === 0) delete goods[item];
}

/** What does not fit is held for the player, never thrown away. */
export function giveItem(world: World, item: ItemId, count = 1): void {
  const fits = Math.min(count, roomFor(world, item));
  change(world.ruler.items, item, fits);
  change(world.ruler.held, item, count - fits);
  world.emit({ type: 'itemGained', item, count, held: fits < count });
}

export function takeItem(world: World, item: ItemId, count = 1): void {
  change(world.ruler.items, item, -Math.min(count, itemCount(world, item)));
}

export function unpackHeld(world: World): void {
  const { items, held } = world.ruler;
  for (const item of ITEM_IDS) {
    if (!held[item]) continue;
    const fits = Math.min(held[item], roomFor(world, item));
    change(items, item, fits);
    change(held, item, -fits);
  }
}

export function giveStray(world: World, grade: Grade): void {
  world.ruler.strays[grade]++;
  world.emit({ type: 'strayGained', grade });
}
