import { PHASE_NAMES } from '../../data/fleet/couriers';
import type { TileKind } from '../../data/ids';
import type { Ground } from '../../rules/fleet/grounds';
import { LANDING } from '../../rules/fleet/tiles';

/** Couriers that one system hands to the next within a tick. Its array is reused for ever. */
export interface Worklist {
  items: Int32Array;
  size: number;
}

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
  count: number;
  /** Couriers' entities in the order of hiring, which unlike a query's order is the same after a load. */
  roster: Int32Array;
  /** Whether the fleet works in the tick under way. */
  working: boolean;
  /** This tick's couriers by PHASE, then by the LANDING of a roll, and those whom a six lets roll again. */
  byPhase: Worklist[];
  byLanding: Worklist[];
  again: Worklist;
  /** The hour of the deal, and the LANDING on each of its tiles. */
  hour: number;
  landings: Uint8Array;
  /** Null when the terms or the orders have changed since they were worked out. */
  grounds: Ground[] | null;
  /** Deliveries by the turns that they took from the gate, queues included. */
  trips: Float64Array;
  drill: Drill | null;
}

const worklist = (): Worklist => ({ items: new Int32Array(0), size: 0 });

export function createDepot(): Depot {
  return {
    count: 0,
    roster: new Int32Array(0),
    working: false,
    byPhase: PHASE_NAMES.map(worklist),
    byLanding: Object.keys(LANDING).map(worklist),
    again: worklist(),
    hour: -1,
    landings: new Uint8Array(0),
    grounds: null,
    trips: new Float64Array(LONGEST_TRIP + 1),
    drill: null,
  };
}

export function push(list: Worklist, courier: number): void {
  list.items[list.size++] = courier;
}
