import {
  GEAR_IDS,
  GEAR_SLOTS,
  ITEM_IDS,
  type GearId,
  type GearSlot,
  type ItemId,
  type SkillId,
} from '../../../data/ids';
import { GEAR } from '../../../data/ruler/gear';
import { ITEMS } from '../../../data/ruler/items';
import type { StatId } from '../../../data/vocabulary';
import type { Ruler } from '../../../ecs/ruler/state';
import type { World } from '../../../ecs/world';
import { itemCount, lastStack, slotsFor, slotsUsed } from '../../../systems/ruler/inventory';
import { statFor, statOf } from '../../../systems/stats';
import { choice, type Choice } from '../../choice';

export interface InventoryView {
  slotsUsed: number;
  /** `use` uses, reads or puts on the item, and is null for one that is only spent elsewhere. */
  items: {
    item: ItemId;
    count: number;
    slots: number;
    use: Choice | null;
    discard: { count: number; choice: Choice };
  }[];
  /** Rewards that are waiting for room. */
  held: { item: ItemId; count: number }[];
}

function useOf(world: World, item: ItemId): Choice | null {
  const { kind, use } = ITEMS[item];
  if (kind === 'gear') return choice(world, { type: 'equip', gear: item as GearId });
  return use || kind === 'book' ? choice(world, { type: 'use', item }) : null;
}

function discardOf(world: World, item: ItemId): { count: number; choice: Choice } {
  const count = lastStack(world, item);
  return { count, choice: choice(world, { type: 'discard', item, count }) };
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
      discard: discardOf(world, item),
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

function dressedIn({ ruler }: World, slot: GearSlot, gear: GearId | null): Ruler {
  const { [slot]: _old, ...others } = ruler.gear;
  return { ...ruler, gear: gear ? { ...others, [slot]: gear } : others };
}

/** The carried skills that there would be no room for, with this in a slot or with nothing. */
export function skillsPutDown(world: World, slot: GearSlot, gear: GearId | null): SkillId[] {
  return world.ruler.carried.slice(statFor(world, dressedIn(world, slot, gear), 'activeSlots'));
}

/** Every stat that wearing a piece would change, against what is in its slot now. */
export function gearComparison(world: World, gear: GearId): { stat: StatId; now: number; after: number }[] {
  const { slot, modifiers } = GEAR[gear];
  const worn = world.ruler.gear[slot];
  const dressed = dressedIn(world, slot, gear);
  const stats = new Set([...modifiers, ...(worn ? GEAR[worn].modifiers : [])].map(({ stat }) => stat));
  return [...stats]
    .map((stat) => ({ stat, now: statOf(world, stat), after: statFor(world, dressed, stat) }))
    .filter(({ now, after }) => now !== after);
}
