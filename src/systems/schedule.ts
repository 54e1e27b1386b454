import type { World } from '../ecs/world';
import { refigure } from './figures';
import { FLEET_REACTIONS, FLEET_SYSTEMS } from './fleet/schedule';
import { REALM_REACTIONS, REALM_SYSTEMS } from './realm/schedule';
import { topUpContracts } from './road/contracts';
import { mending } from './road/mending';
import { unpackHeld } from './ruler/inventory';
import { STORY_REACTIONS, STORY_SYSTEMS } from './story/schedule';
import type { Reaction, System } from './system';

/** One tick, in order. */
const SCHEDULE: readonly System[] = [...FLEET_SYSTEMS, ...REALM_SYSTEMS, mending, ...STORY_SYSTEMS];

/** What follows every command, in order. The fleet comes last because it reads every figure. */
const REACTIONS: readonly Reaction[] = [
  ...REALM_REACTIONS,
  ...STORY_REACTIONS,
  unpackHeld,
  topUpContracts,
  ...FLEET_REACTIONS,
];

/** Told when each system starts and ends. The profiler's clock stays outside the simulation this way. */
export interface Probe {
  begin(system: string): void;
  end(system: string): void;
}

function nextBusyTick(world: World, limit: number): number {
  const following = world.tick + 1;
  let soonest = limit;
  for (let index = 0; index < SCHEDULE.length && soonest > following; index++) {
    soonest = Math.min(soonest, SCHEDULE[index].nextDue(world));
  }
  return Math.max(following, soonest);
}

/** Moves time on, skipping the ticks at which nothing is due. Any split of the same ticks gives the same state. */
export function advance(world: World, ticks: number, probe?: Probe): void {
  const end = world.tick + ticks;
  while (world.tick < end) {
    world.tick = nextBusyTick(world, end);
    for (const system of SCHEDULE) {
      probe?.begin(system.name);
      system.run(world);
      probe?.end(system.name);
    }
  }
}

/** Lets every system answer what a command has done. A world that was just made needs this once too. */
export function react(world: World): void {
  refigure(world);
  for (const reaction of REACTIONS) reaction(world, world.outbox);
}
