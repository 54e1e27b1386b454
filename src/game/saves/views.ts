import { BUILDING_IDS, type BuildingId } from '../../data/ids';
import type { Pace } from '../../data/time';
import { courierCount } from '../../ecs/fleet/couriers';
import { levelOf } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { shiftEnd, worksAt } from '../../systems/fleet/duty';
import { tally } from '../../systems/ruler/tallies';

export function gameId(world: World): string {
  return world.ruler.id;
}

/** The tick of the player's latest command. */
export function lastMove(world: World): number {
  return world.lastCommandAt;
}

export function paceOf(world: World): Pace {
  return world.pace;
}

/** How much longer the fleet works if no command comes. */
export function busyTicks(world: World): number {
  return worksAt(world, world.tick) ? shiftEnd(world) - world.tick : 0;
}

/** The figures that move while the player is away. */
export interface Takings {
  coins: number;
  souls: number;
  isFleetResting: boolean;
}

export function takings(world: World): Takings {
  return {
    coins: world.ruler.coins,
    souls: tally(world, 'courierDeliveries'),
    isFleetResting: courierCount(world) > 0 && !worksAt(world, world.tick),
  };
}

export function buildingLevels(world: World): [BuildingId, number][] {
  return BUILDING_IDS.filter((id) => levelOf(world, id) > 0).map((id) => [id, levelOf(world, id)]);
}
