import { courierCount } from '../../ecs/fleet/couriers';
import type { World } from '../../ecs/world';
import type { System } from '../system';

export function shiftEnd(world: World): number {
  return world.lastCommandAt + world.fleet.briefing.shiftTicks;
}

export function worksAt(world: World, tick: number): boolean {
  return courierCount(world) > 0 && tick <= shiftEnd(world);
}

/** A system that has work only while the fleet has. The `shift` system keeps time from skipping those ticks. */
export function onDuty(name: string, work: (world: World) => void): System {
  return {
    name,
    nextDue: () => Infinity,
    run(world): void {
      if (world.fleetCache.working) work(world);
    },
  };
}
