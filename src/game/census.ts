import { $internal, type InternalWorld } from 'bitecs';
import type { World } from '../ecs/world';

/** Read from bitECS's own index, because its public way lists every entity, and there may be a million. */
export function entityCount(world: World): number {
  return (world as World & InternalWorld)[$internal].entityIndex.aliveCount + world.depot.count;
}
