import { CLEARED_WAY } from '../../data/fleet/couriers';
import { refigure } from '../figures';
import type { Reaction, System } from '../system';
import { renewTerms } from './terms';

/** 开道 begins afresh with each of the ruler's own deliveries. */
export const clearTheWay: Reaction = (world, events) => {
  if (
    world.depot.count === 0 ||
    !events.some((event) => event.type === 'runEnded' && event.outcome === 'delivered')
  )
    return;
  world.fleet.clearedUntil = world.tick + CLEARED_WAY.ticks;
  refigure(world);
  world.emit({ type: 'wayCleared' });
};

export const clearedWay: System = {
  name: 'clearedWay',
  nextDue: (world) => world.fleet.clearedUntil ?? Infinity,
  run(world): void {
    if (clearedWay.nextDue(world) > world.tick) return;
    world.fleet.clearedUntil = null;
    refigure(world);
    renewTerms(world);
  },
};
