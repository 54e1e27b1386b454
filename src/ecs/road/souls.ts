import { addComponent, removeComponent, type EntityId } from 'bitecs';
import type { Life } from '../../data/road/types';
import { members, removeAll, spawn } from '../rows';
import { rulerOf } from '../travel/party';
import type { World } from '../world';
import type { Passenger } from './state';

export function lifeOf({ content }: World, passenger: Passenger): Life {
  return content.lifeById.get(passenger.life)!;
}

function bySeat(world: World, souls: Iterable<EntityId>): EntityId[] {
  const { seat } = world.components.Soul;
  return [...souls].sort((a, b) => seat[a] - seat[b]);
}

export function allSouls(world: World): EntityId[] {
  return bySeat(world, members(world, world.components.Soul));
}

export function soulsAboard(world: World): EntityId[] {
  return bySeat(world, members(world, world.components.CarriedBy(rulerOf(world))));
}

export function soulsLost(world: World): EntityId[] {
  const aboard = soulsAboard(world);
  return allSouls(world).filter((soul) => !aboard.includes(soul));
}

export function passengerOf(world: World, soul: EntityId): Passenger {
  const { Soul } = world.components;
  return { life: Soul.life[soul], grade: Soul.grade[soul] };
}

/** Takes a soul aboard or lets it stray. The ruler's `cargo` column counts those aboard, as a courier's does. */
export function setAboard(world: World, soul: EntityId, aboard: boolean): void {
  const { CarriedBy, Traveller } = world.components;
  const ruler = rulerOf(world);
  (aboard ? addComponent : removeComponent)(world, soul, CarriedBy(ruler));
  Traveller.cargo[ruler] = soulsAboard(world).length;
}

export function spawnSoul(world: World, passenger: Passenger, aboard = true): void {
  const soul = spawn(world, world.components.Soul, { ...passenger, seat: allSouls(world).length });
  if (aboard) setAboard(world, soul, true);
}

export function removeSouls(world: World): void {
  removeAll(world, world.components.Soul);
  world.components.Traveller.cargo[rulerOf(world)] = 0;
}
