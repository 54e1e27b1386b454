import { MAX_AMOUNT } from '../../data/ruler/growth';
import { couriersOf } from '../../ecs/fleet/couriers';
import type { Account, Fleet } from '../../ecs/fleet/state';
import type { World } from '../../ecs/world';

export interface SoulCount {
  spawned: number;
  delivered: number;
  lost: number;
  inTransit: number;
}

/** One count, or its rate, over all three roads. Like any count, it stops at the largest amount. */
export function overRoads(fleet: Fleet, what: keyof Account, reading: 'total' | 'rate'): number {
  let sum = 0;
  for (const account of fleet.accounts) sum += account[what][reading];
  return Math.min(MAX_AMOUNT, sum);
}

/** The souls in transit are counted from the couriers' cargo, so that the sum is a real check. */
export function soulCount(world: World): SoulCount {
  const { fleet } = world;
  const { cargo } = world.components.Traveller;
  let inTransit = 0;
  for (const courier of couriersOf(world)) inTransit += cargo[courier];
  return {
    spawned: overRoads(fleet, 'spawned', 'total'),
    delivered: overRoads(fleet, 'delivered', 'total'),
    lost: overRoads(fleet, 'lost', 'total'),
    inTransit,
  };
}
