import { TURN_TICKS } from '../../data/fleet/couriers';
import { STATION_IDS, WRAITH, type StationId } from '../../data/fleet/stations';
import { ROAD_IDS } from '../../data/ids';
import { PHASE } from '../../data/road/travellers';
import type { Line, Station } from '../../ecs/fleet/state';
import { push } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';

/*
 * Queues work as a ticket counter does. A courier takes a number, the station calls numbers as fast as it can
 * pass them, and the courier goes through on its first turn after being called. No list of who waits is kept.
 */

/** A station's number in STATION_IDS. Its phase is `atGate` plus that, and its two lines are twice that and one more. */
export const [GATE, BRIDGE, FERRY] = (['gate', 'bridge', 'ferry'] satisfies StationId[]).map((id) =>
  STATION_IDS.indexOf(id),
);

function lengthOf(line: Line): number {
  return (line.issued - line.called) | 0;
}

export function waitingAt(station: Station): number {
  return lengthOf(station.ordinary) + lengthOf(station.express);
}

/** Couriers a tick. */
export function flowOf(station: Station): number {
  return station.wraithUntil === null ? station.flow : station.flow * WRAITH.flow;
}

/** The turns that a courier would wait if it joined now. */
export function waitOf(station: Station): number {
  return station.flow === 0 ? 0 : waitingAt(station) / (flowOf(station) * TURN_TICKS);
}

/** Hands a courier its number. It joins this tick's list too, so that with no queue it goes straight through. */
export function join(world: World, courier: number, station: Station, number: number): void {
  const {
    Traveller: { phase },
    Courier: { road, line, ticket },
  } = world.components;
  const { priority } = world.fleet.orders;
  const express = priority !== null && priority === ROAD_IDS[road[courier]];
  const queue = express ? station.express : station.ordinary;
  queue.issued = (queue.issued + 1) | 0;
  ticket[courier] = queue.issued;
  line[courier] = 2 * number + (express ? 1 : 0);
  phase[courier] = PHASE.atGate + number;
  push(world.parties.fleet.work, PHASE.atGate + number, courier);
}

function callFrom(station: Station, line: Line): void {
  const calls = Math.min(Math.floor(station.credit), lengthOf(line));
  line.called = (line.called + calls) | 0;
  station.credit -= calls;
  station.passed.total += calls;
}

/** One tick of a station's work. Passages that nobody wants are kept for a turn at most. */
export function callNumbers(station: Station): void {
  const flow = flowOf(station);
  station.credit += flow;
  callFrom(station, station.express);
  callFrom(station, station.ordinary);
  station.credit = Math.min(station.credit, 1 + flow * TURN_TICKS);
}

export function isCalled(station: Station, line: number, ticket: number): boolean {
  return ((ticket - (line & 1 ? station.express : station.ordinary).called) | 0) <= 0;
}
