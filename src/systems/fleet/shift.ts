import { PAY_TICKS, TURN_TICKS } from '../../data/fleet/couriers';
import { courierCount } from '../../ecs/fleet/couriers';
import type { World } from '../../ecs/world';
import type { System } from '../system';
import { renewBriefing } from './briefing';
import { dealHourly } from './deal';
import { worksAt } from './duty';
import { watchJams } from './jams';
import { readMeters } from './meters';
import { payday, practiseCommerce } from './payday';
import { stirWraiths } from './wraiths';

function beginRound(world: World): void {
  world.fleet.mustered = courierCount(world);
  renewBriefing(world);
  readMeters(world.fleet);
  watchJams(world);
  stirWraiths(world);
}

/** Decides whether the fleet works in this tick, and does its bookkeeping before anyone moves. */
export const shift: System = {
  name: 'shift',
  nextDue: (world) => (worksAt(world, world.tick + 1) ? world.tick + 1 : Infinity),
  run(world): void {
    world.fleetCache.working = worksAt(world, world.tick);
    if (!world.fleetCache.working) return;
    const clock = world.fleet.clock++;
    if (clock % PAY_TICKS === 0) payday(world);
    if (clock % TURN_TICKS === 0) beginRound(world);
    practiseCommerce(world);
    dealHourly(world);
  },
};
