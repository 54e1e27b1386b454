import { TURN_TICKS } from '../../data/fleet/couriers';
import { JAM, STATION_IDS, type StationId } from '../../data/fleet/stations';
import type { Fleet, Station } from '../../ecs/fleet/state';
import type { World } from '../../ecs/world';
import { addTally } from '../ruler/tallies';
import { flowOf, waitingAt } from './queues';
import { stationLevel } from './briefing';

function jamLength(station: Station): number {
  return JAM.least + JAM.turns * TURN_TICKS * flowOf(station);
}

/** A jam that ebbs by itself is not one that the player cleared. */
export function watchJams(world: World): void {
  for (const id of STATION_IDS) {
    const station = world.fleet.stations[id];
    const { jam } = station;
    if (!jam && waitingAt(station) > jamLength(station)) {
      station.jam = { level: stationLevel(world, id), tackled: false };
      world.emit({ type: 'jamBegan', station: id });
    } else if (jam && waitingAt(station) <= jamLength(station) * JAM.clearsAt) {
      station.jam = null;
      if (jam.tackled || stationLevel(world, id) > jam.level) addTally(world, 'jamsCleared');
      world.emit({ type: 'jamCleared', station: id });
    }
  }
}

export function tackleJams(fleet: Fleet): void {
  for (const id of STATION_IDS) {
    const { jam } = fleet.stations[id];
    if (jam) jam.tackled = true;
  }
}

/**
 * What limits deliveries: a station, or null where only more couriers would help. A jammed crossing comes before
 * a jammed gate, since whatever the gate let through would only wait at the river.
 */
export function bottleneck({ stations: { gate, bridge, ferry } }: Fleet): StationId | null {
  if (bridge.jam && ferry.jam) return waitingAt(bridge) >= waitingAt(ferry) ? 'bridge' : 'ferry';
  return bridge.jam ? 'bridge' : ferry.jam ? 'ferry' : gate.jam ? 'gate' : null;
}
