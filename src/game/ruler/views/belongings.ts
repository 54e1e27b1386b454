import { GEAR_IDS, GEAR_SLOTS, ITEM_IDS, type GearId, type GearSlot, type ItemId } from '../../../data/ids';
import { GEAR } from '../../../data/ruler/gear';
import { ITEMS } from '../../../data/ruler/items';
import type { StatId } from '../../../data/vocabulary';
import type { World } from '../../../ecs/world';
import { figure, figureFor } from '../../../systems/figures';
import { itemCount, slotsFor, slotsUsed } from '../../../systems/ruler/inventory';
import { choice, type Choice } from '../../choice';

export interface InventoryView {
  slotsUsed: number;
  /** `use` uses, reads or puts on the item, and is null for one that is only spent elsewhere. */
  items: { item: ItemId; count: number; slots: number; use: Choice | null }[];
  /** Rewards that are waiting for room. */
  held: { item: ItemId; count: number }[];
}

function useOf(world: World, item: ItemId): Choice | null {
  const { kind, use } = ITEMS[item];
  if (kind === 'gear') return choice(world, { type: 'equip', gear: item as GearId });
  return use || kind === 'book' ? choice(world, { type: 'use', item }) : null;
}

export function inventoryView(world: World): InventoryView {
  const { items, held } = world.ruler;
  return {
    slotsUsed: slotsUsed(world),
    items: ITEM_IDS.filter((item) => items[item]).map((item) => ({
      item,
      count: items[item]!,
      slots: slotsFor(item, items[item]!),
      use: useOf(world, item),
    })),
    held: ITEM_IDS.filter((item) => held[item]).map((item) => ({ item, count: held[item]! })),
  };
}

export interface SlotView {
  slot: GearSlot;
  worn: GearId | null;
  unequip: Choice;
  spares: { gear: GearId; equip: Choice }[];
}

export function gearView(world: World): SlotView[] {
  return GEAR_SLOTS.map((slot) => ({
    slot,
    worn: world.ruler.gear[slot] ?? null,
    unequip: choice(world, { type: 'unequip', slot }),
    spares: GEAR_IDS.filter((gear) => GEAR[gear].slot === slot && itemCount(world, gear) > 0).map((gear) => ({
      gear,
      equip: choice(world, { type: 'equip', gear }),
    })),
  }));
}

/** Every figure that wearing a piece would change, against what is in its slot now. */
export function gearComparison(world: World, gear: GearId): { stat: StatId; now: number; after: number }[] {
  const { slot, modifiers } = GEAR[gear];
  const worn = world.ruler.gear[slot];
  const dressed = { ...world.ruler, gear: { ...world.ruler.gear, [slot]: gear } };
  const stats = new Set([...modifiers, ...(worn ? GEAR[worn].modifiers : [])].map(({ stat }) => stat));
  return [...stats]
    .map((stat) => ({ stat, now: figure(world, stat), after: figureFor(world, dressed, stat) }))
    .filter(({ now, after }) => now !== after);
}
