import { createWorld as createEntityStore } from 'bitecs';
import type { TileKind } from '../../data/ids';
import type { Ground } from '../../rules/fleet/grounds';
import { createWorklists, type Worklists } from './worklists';

/** What the Lab changes about the fleet. Such a fleet has no weather, no wraiths and no end to its shift. */
export interface Drill {
  /** What each crossing passes, as a multiple of what the whole fleet would bring it. */
  crossings: number;
  /** Every tile is of this kind, in place of the deal. */
  tiles: TileKind | null;
}

/** Trips of this many turns or more share the last bar of the spread. */
export const LONGEST_TRIP = 63;

/** The fleet's working memory. All of it follows from the saved state, or is only for onlookers. */
export interface Depot {
  /** The bitECS store of the couriers' entities, and how many there are. */
  entities: object;
  count: number;
  /** Whether the fleet works in the tick under way. */
  working: boolean;
  work: Worklists;
  /** The hour of the deal, and the LANDING on each of its tiles. */
  hour: number;
  landings: Uint16Array;
  /** Null when the terms or the orders have changed since they were worked out. */
  grounds: Ground[] | null;
  /** Deliveries by the turns that they took from the gate, queues included. */
  trips: Float64Array;
  drill: Drill | null;
}

export function createDepot(): Depot {
  return {
    entities: createEntityStore(),
    count: 0,
    working: false,
    work: createWorklists(0),
    hour: -1,
    landings: new Uint16Array(0),
    grounds: null,
    trips: new Float64Array(LONGEST_TRIP + 1),
    drill: null,
  };
}
