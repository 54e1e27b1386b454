import { $internal, addEntity, type EntityId, type InternalWorld } from 'bitecs';
import type { World } from '../world';
import { makeRoom, spawnWith } from './components';

/** The record of components that a crowd's entities share. */
class FixedComponents extends Set<object> {
  constructor(components: readonly object[]) {
    super();
    for (const component of components) super.add(component);
  }

  override add(): never {
    throw new Error('Couriers and enemies keep the components that they were spawned with: use a column.');
  }

  override delete(): never {
    return this.add();
  }
}

/**
 * Spawns entities that will always have just these components, and hands each to `fill`. bitECS keeps a Set for each
 * entity, and tries each query for each component. Here the first is spawned so, and the rest copy what it came to.
 */
export function spawnCrowd(
  world: World,
  count: number,
  components: readonly object[],
  fill: (entity: EntityId, index: number) => void,
): void {
  if (count <= 0) return;
  const { entityComponents, entityMasks, queries } = (world as World & InternalWorld)[$internal];
  const model = spawnWith(world, ...components);
  const shared = new FixedComponents(components);
  const masks = entityMasks.filter((generation) => generation[model]);
  const matches = [...queries].filter((query) => query.has(model));
  for (let index = 0; index < count; index++) {
    const entity = index === 0 ? model : addEntity(world);
    makeRoom(world.components, entity);
    entityComponents.set(entity, shared);
    for (const generation of masks) generation[entity] = generation[model];
    for (const query of matches) query.add(entity);
    fill(entity, index);
  }
}
