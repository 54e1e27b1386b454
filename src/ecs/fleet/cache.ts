/** Trips of this many turns or more share the last bar of the spread. */
export const LONGEST_TRIP = 63;

/** The fleet's working memory. All of it follows from the saved state, or is only for onlookers. */
export interface FleetCache {
  /** Whether the fleet works in the tick under way. */
  working: boolean;
  /** The hour for which its tiles were dealt. */
  hour: number;
  /** For each event met since the orders last changed, the options that a courier would take, best first. */
  options: ({ option: number; stamina: number }[] | undefined)[];
  /** Deliveries by the turns that they took from the gate, queues included. */
  trips: Float64Array;
}

export function createFleetCache(): FleetCache {
  return { working: false, hour: -1, options: [], trips: new Float64Array(LONGEST_TRIP + 1) };
}
