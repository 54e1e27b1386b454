import { z } from 'zod';
import { itemId } from '../../data/content/language';
import { GEAR_IDS, GEAR_SLOTS, ITEM_IDS, type ItemId } from '../../data/ids';
import { GEAR } from '../../data/ruler/gear';
import { INVENTORY_SLOTS } from '../../data/ruler/growth';
import type { World } from '../../ecs/world';
import { wear } from '../../systems/ruler/gear';
import { itemCount, lastStack, roomFor, slotsUsed, takeItem } from '../../systems/ruler/inventory';
import { hasUse, isDosed, useItem } from '../../systems/ruler/items';
import { command } from '../command';
import { cannotPay, refusal, type Refusal } from '../refusal';

function notOwned(world: World, item: ItemId): Refusal | undefined {
  return cannotPay(world, { items: { [item]: 1 } });
}

function inFight(world: World): Refusal | undefined {
  return world.road.run?.fight ? refusal('notInFight') : undefined;
}

const use = command(
  'use',
  { item: itemId },
  {
    refuse: (world, { item }) =>
      notOwned(world, item) ??
      (hasUse(world, item) ? undefined : refusal(isDosed(world, item) ? 'oneSupply' : 'notUsable')),
    run: (world, { item }) => useItem(world, item),
    offers: (world) => ITEM_IDS.filter((item) => itemCount(world, item) > 0).map((item) => ({ item })),
  },
);

const equip = command(
  'equip',
  { gear: z.enum(GEAR_IDS) },
  {
    refuse: (world, { gear }) =>
      world.ruler.gear[GEAR[gear].slot] === gear
        ? refusal('unchanged')
        : (notOwned(world, gear) ?? inFight(world)),
    run: (world, { gear }) => wear(world, GEAR[gear].slot, gear),
    offers: (world) => GEAR_IDS.filter((gear) => itemCount(world, gear) > 0).map((gear) => ({ gear })),
  },
);

const unequip = command(
  'unequip',
  { slot: z.enum(GEAR_SLOTS) },
  {
    refuse(world, { slot }): Refusal | undefined {
      const worn = world.ruler.gear[slot];
      if (!worn) return refusal('unchanged');
      return roomFor(world, worn) === 0 ? refusal('inventoryFull') : inFight(world);
    },
    run: (world, { slot }) => wear(world, slot, null),
    offers: () => GEAR_SLOTS.map((slot) => ({ slot })),
  },
);

/** The way to make room where nobody is buying. */
const discard = command(
  'discard',
  { item: itemId, count: z.int().min(1).default(1) },
  {
    refuse: (world, { item, count }) => cannotPay(world, { items: { [item]: count } }),
    run: (world, { item, count }) => takeItem(world, item, count),
    offers: (world) =>
      slotsUsed(world) < INVENTORY_SLOTS
        ? []
        : ITEM_IDS.map((item) => ({ item, count: lastStack(world, item) })),
  },
);

export const BELONGING_COMMANDS = [use, equip, unequip, discard];
