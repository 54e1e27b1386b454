import type { Party } from '../ecs/travel/party';
import { sizeOf } from '../ecs/travel/worklists';
import type { World } from '../ecs/world';
import { combat } from './combat/rounds';
import { renewBriefing } from './fleet/briefing';
import { clearedWay, clearTheWay } from './fleet/clearedWay';
import { crossings } from './fleet/crossings';
import { gate, homeward } from './fleet/gate';
import { muster } from './fleet/muster';
import { shift } from './fleet/shift';
import { endHunt } from './fleet/wraiths';
import { refit } from './pieces/kit';
import { auction } from './realm/auction';
import { cooldown } from './realm/cooldown';
import { production } from './realm/production';
import { REALM_REACTIONS } from './realm/reactions';
import { topUpContracts } from './road/contracts';
import { mending } from './road/mending';
import { unpackHeld } from './ruler/inventory';
import { forgetStats } from './stats';
import { tellStory } from './story/reactions';
import { quests } from './story/review';
import type { Reaction, System, TurnSystem } from './system';
import { delivery } from './travel/delivery';
import { dice } from './travel/dice';
import { events } from './travel/events';
import { movement } from './travel/movement';
import { outcomes } from './travel/outcomes';
import { tiles } from './travel/tiles';

/**
 * A traveller's turn, for the ruler and the couriers alike. Each system takes its worklist and hands its travellers
 * on to the next; a six or an open event hands them back, and the list is then gone through again.
 */
const TURN: readonly TurnSystem[] = [dice, movement, tiles, events, combat, outcomes, delivery];

/** A tick is these, then the turn of the couriers who are due, then those. */
const BEFORE_THE_TURN: readonly System[] = [clearedWay, shift, muster];
const AFTER_THE_TURN: readonly System[] = [
  crossings,
  homeward,
  gate,
  production,
  cooldown,
  auction,
  mending,
  quests,
];

/** A command is the ruler's turn, and then these. The fleet comes last because it reads every stat. */
const REACTIONS: readonly Reaction[] = [
  ...REALM_REACTIONS,
  tellStory,
  unpackHeld,
  topUpContracts,
  clearTheWay,
  endHunt,
  renewBriefing,
  refit,
];

/** For the inspector. */
export const SCHEDULE = { before: BEFORE_THE_TURN, turn: TURN, after: AFTER_THE_TURN };

const TIMED = [...BEFORE_THE_TURN, ...AFTER_THE_TURN];

/** Told when each system starts and ends. The profiler's clock stays outside the simulation this way. */
export interface Probe {
  begin(system: string, label?: string): void;
  end(system: string): void;
}

function hasWork({ work }: Party, { lists }: TurnSystem): boolean {
  for (let at = 0; at < lists.length; at++) if (sizeOf(work, lists[at]) > 0) return true;
  return false;
}

/** Runs the turn until each of the party's travellers has ended it, or waits for a command. */
export function playTurn(world: World, party: Party, probe?: Probe): void {
  // The profiler lists every system, so for it the first pass leaves none out.
  for (let busy = true, runsAll = probe !== undefined; busy; runsAll = false) {
    busy = false;
    for (const system of TURN) {
      if (hasWork(party, system)) busy = true;
      else if (!runsAll) continue;
      probe?.begin(system.name);
      system.run(world, party);
      probe?.end(system.name);
    }
  }
}

function runAll(world: World, systems: readonly System[], probe?: Probe): void {
  for (const system of systems) {
    probe?.begin(system.name);
    system.run(world);
    probe?.end(system.name);
  }
}

function nextBusyTick(world: World, limit: number): number {
  const following = world.tick + 1;
  let soonest = limit;
  for (let index = 0; index < TIMED.length && soonest > following; index++) {
    soonest = Math.min(soonest, TIMED[index].nextDue(world));
  }
  return Math.max(following, soonest);
}

/** Moves time on, skipping the ticks at which nothing is due. Any split of the same ticks gives the same state. */
export function advance(world: World, ticks: number, probe?: Probe): void {
  const end = world.tick + ticks;
  while (world.tick < end) {
    world.tick = nextBusyTick(world, end);
    runAll(world, BEFORE_THE_TURN, probe);
    playTurn(world, world.parties.fleet, probe);
    runAll(world, AFTER_THE_TURN, probe);
  }
}

/** Lets every system answer what a command has done. A world that was just made needs this once too. */
export function react(world: World, probe?: Probe): void {
  playTurn(world, world.parties.ruler, probe);
  forgetStats(world);
  for (const reaction of REACTIONS) reaction(world, world.outbox);
}
