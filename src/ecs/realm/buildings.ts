import { query, type EntityId } from 'bitecs';
import type { BuildingId } from '../../data/ids';
import { spawn } from '../rows';
import type { World } from '../world';

export function buildingOf(world: World, kind: BuildingId): EntityId | undefined {
  const { Building } = world.components;
  for (const building of query(world, [Building])) if (Building.kind[building] === kind) return building;
  return undefined;
}

/** Zero until it is built. */
export function levelOf(world: World, kind: BuildingId): number {
  const building = buildingOf(world, kind);
  return building === undefined ? 0 : world.components.Building.level[building];
}

export function setLevel(world: World, kind: BuildingId, level: number): void {
  const { Building } = world.components;
  Building.level[buildingOf(world, kind) ?? spawn(world, Building, { kind, level })] = level;
}
