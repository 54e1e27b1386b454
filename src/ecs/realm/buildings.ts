import { addComponent, hasComponent, query, removeComponent, type EntityId } from 'bitecs';
import { BUILDING_IDS, type BuildingId } from '../../data/ids';
import { WORKSHOPS } from '../../data/realm/recipes';
import type { SpecialisationId } from '../../data/realm/specialisations';
import { STORES } from '../../data/realm/stores';
import { members, spawn } from '../rows';
import type { World } from '../world';

export function buildingOf(world: World, kind: BuildingId): EntityId | undefined {
  const { Building } = world.components;
  for (const building of members(world, Building)) if (Building.kind[building] === kind) return building;
  return undefined;
}

/** The buildings that have these components, in a fixed order: a query's own depends on history. */
export function buildingsWith(world: World, ...components: object[]): EntityId[] {
  const { Building } = world.components;
  const rank = (building: EntityId): number => BUILDING_IDS.indexOf(Building.kind[building]);
  return [...query(world, [Building, ...components])].sort((a, b) => rank(a) - rank(b));
}

/** Zero until it is built. */
export function levelOf(world: World, kind: BuildingId): number {
  const building = buildingOf(world, kind);
  return building === undefined ? 0 : world.components.Building.level[building];
}

export function specialisationOf(world: World, kind: BuildingId): SpecialisationId | null {
  const building = buildingOf(world, kind);
  return building === undefined ? null : world.components.Building.specialisation[building];
}

function spawnBuilding(world: World, kind: BuildingId): EntityId {
  const { Building, Store, Workshop } = world.components;
  const building = spawn(world, Building, {
    kind,
    level: 1,
    specialisation: null,
    upgradedAt: null,
    collectedAt: null,
  });
  if (kind in STORES) {
    addComponent(world, building, Store);
    Store.stock[building] = 0;
  }
  if (kind in WORKSHOPS) {
    addComponent(world, building, Workshop);
    Workshop.queue[building] = [];
    Workshop.shelf[building] = [];
  }
  return building;
}

export function setLevel(world: World, kind: BuildingId, level: number): EntityId {
  const building = buildingOf(world, kind) ?? spawnBuilding(world, kind);
  world.components.Building.level[building] = level;
  return building;
}

/** The tick at which its cooldown ends, or null. */
export function cooldownOf(world: World, building: EntityId | undefined): number | null {
  const { Cooldown } = world.components;
  return building !== undefined && hasComponent(world, building, Cooldown) ? Cooldown.endsAt[building] : null;
}

export function setCooldown(world: World, building: EntityId, endsAt: number): void {
  addComponent(world, building, world.components.Cooldown);
  world.components.Cooldown.endsAt[building] = endsAt;
}

/** The tick at which its next batch or job is done, or null. */
export function dueOf(world: World, building: EntityId): number | null {
  const { Working } = world.components;
  return hasComponent(world, building, Working) ? Working.dueAt[building] : null;
}

export function setDue(world: World, building: EntityId, dueAt: number | null): void {
  const { Working } = world.components;
  if (dueAt === null) return removeComponent(world, building, Working);
  addComponent(world, building, Working);
  Working.dueAt[building] = dueAt;
}
