import { MAX_AMOUNT } from '../../data/ruler/growth';
import type { TallyId } from '../../data/vocabulary';
import type { World } from '../../ecs/world';

export function tally(world: World, id: TallyId): number {
  return world.ruler.tallies[id] ?? 0;
}

export function addTally(world: World, id: TallyId, amount = 1): void {
  if (amount > 0) world.ruler.tallies[id] = Math.min(MAX_AMOUNT, tally(world, id) + amount);
}

export function hasFlag(world: World, flag: string): boolean {
  return world.ruler.flags.includes(flag);
}

export function setFlag(world: World, flag: string): void {
  if (!hasFlag(world, flag)) world.ruler.flags.push(flag);
}

/** For a tally that keeps a record: it rises to `value`, and never falls. */
export function raiseTally(world: World, id: TallyId, value: number): void {
  addTally(world, id, value - tally(world, id));
}
