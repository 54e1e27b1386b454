import { CLEARED_WAY } from '../../data/fleet/couriers';
import { courierCount } from '../../ecs/fleet/couriers';
import { forgetStats } from '../stats';
import type { Reaction, System } from '../system';
import { renewBriefing } from './briefing';

/** 开道 begins afresh with each of the ruler's own deliveries. */
export const clearTheWay: Reaction = (world, events) => {
  if (
    courierCount(world) === 0 ||
    !events.some((event) => event.type === 'runEnded' && event.outcome === 'delivered')
  )
    return;
  world.fleet.clearedUntil = world.tick + CLEARED_WAY.ticks;
  forgetStats(world);
  world.emit({ type: 'wayCleared' });
};

export const clearedWay: System = {
  name: 'clearedWay',
  nextDue: (world) => world.fleet.clearedUntil ?? Infinity,
  run(world): void {
    if (clearedWay.nextDue(world) > world.tick) return;
    world.fleet.clearedUntil = null;
    forgetStats(world);
    renewBriefing(world);
  },
};
