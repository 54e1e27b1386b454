import type { QueryResult } from 'bitecs';
import { COURIER, TURN_TICKS } from '../../data/fleet/couriers';
import { COMBAT } from '../../data/road/numbers';
import { HOME } from '../../rules/fleet/homeward';
import { seedStream } from '../../rules/random';
import { makeRoom } from '../travel/components';
import { spawnCrowd } from '../travel/crowd';
import { stockEnemies } from '../travel/enemies';
import { createWorklists } from '../travel/worklists';
import { entityCount, type World } from '../world';

/** The enemies that a courier has before it on average. The pool is stocked by this, and grows if it falls short. */
const ENEMIES_EACH = 0.3;

/** In the order of hiring. A courier's seat is its place in this list. */
export function couriersOf(world: World): QueryResult {
  return world.parties.fleet.members;
}

export function courierCount(world: World): number {
  return couriersOf(world).length;
}

/** The fleet's stream is never stepped: each of its uses has a seed drawn from it. */
export function fleetSeed(world: World, use: 'couriers' | 'deal' | 'weather'): number {
  return seedStream(world.streams.fleet, use === 'couriers' ? 0 : use === 'deal' ? 1 : 2);
}

/** Makes the columns long enough for this many more couriers, so that adding them in slices copies nothing. */
export function expectCouriers(world: World, more: number): void {
  makeRoom(world.components, entityCount(world) + Math.ceil(more * (1 + ENEMIES_EACH)));
}

/** New couriers start at home. */
export function spawnCouriers(world: World, count: number): void {
  const { Traveller, Dice, Fighter, Courier } = world.components;
  const { fleet } = world.parties;
  const seed = fleetSeed(world, 'couriers');
  const first = courierCount(world);
  expectCouriers(world, count);
  spawnCrowd(world, count, [Traveller, Dice, Fighter, Courier], (courier, index) => {
    const seat = first + index;
    Courier.percentile[courier] = seat % 100;
    Dice.faces[courier] = seedStream(seed, 2 * seat);
    Dice.chances[courier] = seedStream(seed, 2 * seat + 1);
    Traveller.square[courier] = HOME;
    Traveller.stamina[courier] = COURIER.stamina;
  });
  const enemies = Math.floor((first + count) * ENEMIES_EACH) - Math.floor(first * ENEMIES_EACH);
  stockEnemies(world, world.enemyPool.unused - COMBAT.mostEnemies + enemies);
  const aTick = Math.ceil(courierCount(world) / TURN_TICKS);
  if (aTick > fleet.work.room)
    fleet.work = createWorklists(Math.max(aTick, Math.ceil(fleet.work.room * 1.25)));
}
