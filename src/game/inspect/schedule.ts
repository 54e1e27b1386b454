import { TURN_TICKS } from '../../data/fleet/couriers';
import { members } from '../../ecs/rows';
import { LIST, sizeOf } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { seatsBefore } from '../../systems/fleet/muster';
import { SCHEDULE } from '../../systems/schedule';

export type Stage = keyof typeof SCHEDULE;

/** The systems' names, in the order in which a tick runs them. */
export function scheduleView(): { stage: Stage; systems: string[] }[] {
  return Object.entries(SCHEDULE).map(([stage, systems]) => ({
    stage: stage as Stage,
    systems: systems.map(({ name }) => name),
  }));
}

function listed(lists: readonly number[]): (world: World) => number {
  return ({ parties: { ruler, fleet } }) =>
    lists.reduce((count, list) => count + sizeOf(ruler.work, list) + sizeOf(fleet.work, list), 0);
}

function mustered({ fleet, fleetCache }: World): number {
  const beat = (fleet.clock - 1) % TURN_TICKS;
  return fleetCache.working ? seatsBefore(fleet.mustered, beat + 1) - seatsBefore(fleet.mustered, beat) : 0;
}

/** A system of the turn names its own worklists. Those that are not here work on resources, and match no entity. */
const MATCHES = new Map<string, (world: World) => number>([
  ...SCHEDULE.turn.map(({ name, lists }) => [name, listed(lists)] as const),
  ['muster', mustered],
  ['crossings', listed([LIST.atBridge, LIST.atFerry, LIST.onBridge, LIST.onFerry])],
  ['return', listed([LIST.returning])],
  ['gate', listed([LIST.reserve, LIST.atGate])],
  ['production', (world): number => members(world, world.components.Working).length],
  ['cooldown', (world): number => members(world, world.components.Cooldown).length],
]);

/** The entities that a system is about to go through. Ask as it begins. */
export function matchesOf(world: World, system: string): number | null {
  return MATCHES.get(system)?.(world) ?? null;
}
