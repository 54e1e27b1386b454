import { TRIP_TURNS } from '../../data/fleet/couriers';
import { ROAD_IDS } from '../../data/ids';
import { spawnCouriers } from '../../ecs/fleet/couriers';
import type { World } from '../../ecs/world';
import { TURN_MINUTES } from '../../rules/fleet/capacity';
import { addTally } from '../ruler/tallies';
import { builtFlow, renewBriefing } from './briefing';

export function hire(world: World, count: number): void {
  spawnCouriers(world, count);
  addTally(world, 'couriersHired', count);
  renewBriefing(world);
  world.emit({ type: 'couriersHired', count });
}

/** The fleet that would just fill the tightest station, under the present orders and in clear weather. */
export function capacity(world: World): number {
  const { shares, crossing, reserve } = world.fleet.orders;
  const [gate, bridge, ferry] = [
    builtFlow(world, 'gate'),
    builtFlow(world, 'bridge'),
    builtFlow(world, 'ferry'),
  ];
  // How often in a minute one courier of the fleet comes to a station, by road.
  const visits = (where: 'gate' | 'river'): number[] =>
    ROAD_IDS.map((road) => shares[road] / 100 / (TRIP_TURNS[where][road] * TURN_MINUTES));
  const [springs, forest, rebirth] = visits('river');
  const departures = visits('gate').reduce((sum, each) => sum + each);
  const all = springs + forest + rebirth;
  const byFerry = crossing === 'ferry' ? springs + forest : forest;
  const byBridge = crossing === 'bridge' ? springs + rebirth : rebirth;
  const fits = (flow: number, trips: number): number => (trips === 0 ? Infinity : flow / trips);
  const working = Math.min(
    fits(gate, departures),
    fits(bridge + ferry, all),
    fits(bridge, byBridge),
    fits(ferry, byFerry),
  );
  return Math.round(working / (1 - reserve / 100));
}
