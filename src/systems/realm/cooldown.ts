import { removeComponent, type EntityId } from 'bitecs';
import { COOLDOWN } from '../../data/realm/numbers';
import { buildingsWith, setCooldown } from '../../ecs/realm/buildings';
import { members } from '../../ecs/rows';
import type { World } from '../../ecs/world';
import { practiseStat } from '../ruler/skills';
import type { System } from '../system';

export function startCooldown(world: World, building: EntityId): void {
  setCooldown(world, building, world.tick + Math.round(COOLDOWN.ticks * practiseStat(world, 'cooldown')));
}

function nextEnd(world: World): number {
  const { Cooldown } = world.components;
  let soonest = Infinity;
  for (const building of members(world, Cooldown)) soonest = Math.min(soonest, Cooldown.endsAt[building]);
  return soonest;
}

/** Frees the buildings whose cooldown has run out. */
function endCooldowns(world: World): void {
  if (nextEnd(world) > world.tick) return;
  const { Building, Cooldown } = world.components;
  for (const building of buildingsWith(world, Cooldown)) {
    if (Cooldown.endsAt[building] > world.tick) continue;
    removeComponent(world, building, Cooldown);
    world.emit({ type: 'buildingReady', building: Building.kind[building] });
  }
}

export function shortenCooldowns(world: World, buildings: readonly EntityId[], ticks: number): void {
  for (const building of buildings) world.components.Cooldown.endsAt[building] -= ticks;
  endCooldowns(world);
}

export const cooldown: System = { name: 'cooldown', run: endCooldowns, nextDue: nextEnd };
