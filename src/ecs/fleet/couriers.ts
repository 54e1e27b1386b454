import { addComponent, addEntity } from 'bitecs';
import { COURIER, TURN_TICKS } from '../../data/fleet/couriers';
import { seedStream } from '../../rules/random';
import type { World } from '../world';
import { resizeColumns } from './components';
import { createWorklists } from './worklists';

/**
 * Couriers have an entity store to themselves and are never removed, so their ids run on from bitECS's first in
 * the order of hiring. A courier's seat is its place in that order, from 0.
 */
export const FIRST_COURIER = 1;

const GROWTH = 1.25;

/** The fleet's stream is never stepped: each of its uses has a seed drawn from it. */
export function fleetSeed(world: World, use: 'couriers' | 'deal' | 'weather'): number {
  return seedStream(world.streams.fleet, use === 'couriers' ? 0 : use === 'deal' ? 1 : 2);
}

/** Makes room for this many couriers in all, so that adding them in slices copies nothing. */
export function makeRoom({ depot, components: { Transport } }: World, couriers: number): void {
  if (FIRST_COURIER + couriers <= Transport.phase.length) return;
  const seats = Math.max(couriers, Math.ceil(depot.count * GROWTH));
  resizeColumns(Transport, FIRST_COURIER + seats);
  depot.work = createWorklists(Math.ceil(seats / TURN_TICKS));
}

/** New couriers start at home. */
export function spawnCouriers(world: World, count: number): void {
  const { depot } = world;
  const { Transport } = world.components;
  const seed = fleetSeed(world, 'couriers');
  makeRoom(world, depot.count + count);
  for (let hired = 0; hired < count; hired++) {
    const courier = addEntity(depot.entities);
    addComponent(depot.entities, courier, Transport);
    Transport.stream[courier] = seedStream(seed, courier);
    Transport.stamina[courier] = COURIER.stamina;
  }
  depot.count += count;
}
