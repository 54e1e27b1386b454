import { addComponent, addEntity } from 'bitecs';
import { COURIER, TURN_TICKS } from '../../data/fleet/couriers';
import { seedStream } from '../../rules/random';
import type { World } from '../world';
import { resizeColumns } from './components';

const GROWTH = 1.25;
/** Room for the ids that souls, tiles and buildings take between couriers'. */
const SPARE_IDS = 512;

/** The fleet's stream is never stepped: each of its uses has a seed drawn from it. */
export function fleetSeed(world: World, use: 'couriers' | 'deal' | 'weather'): number {
  return seedStream(world.streams.fleet, use === 'couriers' ? 0 : use === 'deal' ? 1 : 2);
}

/** Makes room for this many couriers in all, so that adding them in slices copies nothing. */
export function makeRoom({ depot, components }: World, couriers: number): void {
  if (couriers <= depot.roster.length) return;
  const seats = Math.max(couriers, Math.ceil(depot.roster.length * GROWTH));
  const roster = new Int32Array(seats);
  roster.set(depot.roster);
  depot.roster = roster;
  for (const list of [...depot.byPhase, ...depot.byLanding, depot.again])
    list.items = new Int32Array(Math.ceil(seats / TURN_TICKS));
  if (components.Transport.seat.length < seats + SPARE_IDS)
    resizeColumns(components.Transport, seats + SPARE_IDS);
}

/** New couriers start at home. None is ever removed, so no recycled id holds an earlier courier's columns. */
export function spawnCouriers(world: World, count: number): void {
  const { depot } = world;
  const { Transport } = world.components;
  const seed = fleetSeed(world, 'couriers');
  const total = depot.count + count;
  makeRoom(world, total);
  for (let seat = depot.count; seat < total; seat++) {
    const courier = addEntity(world);
    addComponent(world, courier, Transport);
    // A write past the end of a typed array is silent.
    if (courier >= Transport.seat.length) resizeColumns(Transport, courier + total - seat + SPARE_IDS);
    Transport.seat[courier] = seat;
    Transport.stream[courier] = seedStream(seed, seat);
    Transport.stamina[courier] = COURIER.stamina;
    depot.roster[seat] = courier;
  }
  depot.count = total;
}
