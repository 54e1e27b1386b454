import { Not, query, type EntityId } from 'bitecs';
import { PASSENGER_LIVES } from '../../data/road/lives';
import type { Life } from '../../data/road/types';
import { spawn } from '../rows';
import type { World } from '../world';
import type { Passenger } from './state';

const LIFE_BY_ID = new Map(PASSENGER_LIVES.map((life) => [life.id, life]));

export function lifeOf(passenger: Passenger): Life {
  return LIFE_BY_ID.get(passenger.life)!;
}

function bySeat(world: World, souls: Iterable<EntityId>): EntityId[] {
  const { seat } = world.components.Soul;
  return [...souls].sort((a, b) => seat[a] - seat[b]);
}

export function allSouls(world: World): EntityId[] {
  return bySeat(world, query(world, [world.components.Soul]));
}

export function soulsAboard(world: World): EntityId[] {
  const { Soul, Lost } = world.components;
  return bySeat(world, query(world, [Soul, Not(Lost)]));
}

export function soulsLost(world: World): EntityId[] {
  const { Soul, Lost } = world.components;
  return bySeat(world, query(world, [Soul, Lost]));
}

export function passengerOf(world: World, soul: EntityId): Passenger {
  const { Soul } = world.components;
  return { life: Soul.life[soul], grade: Soul.grade[soul] };
}

export function spawnSoul(world: World, passenger: Passenger): EntityId {
  return spawn(world, world.components.Soul, { ...passenger, seat: allSouls(world).length });
}
