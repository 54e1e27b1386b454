import { TURN_TICKS } from '../../data/fleet/couriers';
import { MET } from '../../ecs/fleet/components';
import { FIRST_COURIER } from '../../ecs/fleet/couriers';
import { AGAIN, clear } from '../../ecs/fleet/worklists';
import type { World } from '../../ecs/world';

/**
 * Sorts the couriers whose turn falls in this tick by what they are doing, so that each later system runs one
 * tight loop. A round sweeps the fleet once, which spreads the work evenly and reads the columns in order.
 */
export function muster({ fleet, depot, components }: World): void {
  const { phase, turnedAt, rolled, met } = components.Transport;
  const { items, ends } = depot.work;
  const beat = (fleet.clock - 1) % TURN_TICKS;
  const first = (FIRST_COURIER + Math.ceil((fleet.mustered * beat) / TURN_TICKS)) | 0;
  const end = (FIRST_COURIER + Math.ceil((fleet.mustered * (beat + 1)) / TURN_TICKS)) | 0;
  clear(depot.work, 0, AGAIN);
  if (first === end) return;
  turnedAt.fill(fleet.clock, first, end);
  rolled.fill(0, first, end);
  met.fill(MET.nothing, first, end);
  for (let courier = first; courier < end; courier++) items[ends[phase[courier]]++] = courier;
}
