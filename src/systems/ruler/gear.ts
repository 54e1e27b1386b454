import type { GearId, GearSlot } from '../../data/ids';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { forgetStats, statOf } from '../stats';
import { giveItem, takeItem } from './inventory';
import { addTally } from './tallies';

/** Swaps what is in a slot. Whatever the old piece made room for is given up with it. */
export function wear(world: World, slot: GearSlot, gear: GearId | null): void {
  const { ruler } = world;
  const { health } = world.components.Fighter;
  const old = ruler.gear[slot];
  if (gear) {
    takeItem(world, gear);
    ruler.gear[slot] = gear;
    addTally(world, 'gearWorn');
  } else {
    delete ruler.gear[slot];
  }
  if (old) giveItem(world, old);
  forgetStats(world);
  ruler.carried.splice(statOf(world, 'activeSlots'));
  health[rulerOf(world)] = Math.min(health[rulerOf(world)], statOf(world, 'maxHealth'));
  world.emit({ type: 'gearChanged', slot, gear });
}
