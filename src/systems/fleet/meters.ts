import { RATE_WEIGHT } from '../../data/fleet/couriers';
import { STATION_IDS } from '../../data/fleet/stations';
import type { Counter, Fleet } from '../../ecs/fleet/state';
import type { World } from '../../ecs/world';
import { TURN_MINUTES } from '../../rules/fleet/capacity';

function read(counter: Counter): void {
  counter.rate += (Math.max(0, counter.total - counter.seen) / TURN_MINUTES - counter.rate) * RATE_WEIGHT;
  counter.seen = counter.total;
}

/** Turns what was counted in the last round into rates. */
export function readMeters(fleet: Fleet): void {
  read(fleet.turns);
  read(fleet.events);
  read(fleet.fights);
  for (const station of STATION_IDS) read(fleet.stations[station].passed);
  for (const account of fleet.accounts) {
    read(account.spawned);
    read(account.delivered);
    read(account.lost);
    read(account.coins);
  }
}

/** Adds the events and fights of this tick's turn to the lifetime counts. */
export function takeCounts({ fleet, parties }: World): void {
  const { met } = parties.fleet;
  fleet.events.total += met.events;
  fleet.fights.total += met.fights;
  met.events = met.fights = 0;
}
