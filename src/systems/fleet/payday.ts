import { TICKS_PER_HOUR } from '../../data/time';
import type { World } from '../../ecs/world';
import { bank } from '../ruler/ledger';
import { exercise } from '../ruler/skills';
import { addTally, tally } from '../ruler/tallies';

/** Banks the whole coins that couriers have earned, and counts their souls. */
export function payday(world: World): void {
  const { owed, clock } = world.fleet;
  if (clock % TICKS_PER_HOUR === 1 && tally(world, 'courierDeliveries') > 0) exercise(world, 'fleetFee');
  if (owed.coins >= 1) bank(world, Math.floor(owed.coins), 'fleet');
  owed.coins %= 1;
  addTally(world, 'courierDeliveries', owed.souls);
  owed.souls = 0;
}
