/** Every column of a courier, and the typed array that holds it. */
const COLUMNS = {
  /** Its own random stream, so that no courier's dice depend on another's. */
  stream: Int32Array,
  /** One of PHASE. */
  phase: Uint8Array,
  /** The road that it is posted to, as an index into ROAD_IDS. 轮回道 is reached by way of 黄泉路. */
  errand: Uint8Array,
  /** The road, lane and place underfoot: see `tileAt`. */
  tile: Uint16Array,
  cargo: Uint8Array,
  stamina: Uint8Array,
  health: Uint8Array,
  /** Pips for the next roll, and turns to lose before it. */
  boost: Uint8Array,
  delay: Uint8Array,
  /** In the ruler's coins, which are scaled down when they are paid in. */
  loot: Uint16Array,
  /** The ghost that it is fighting: an index into GHOST_IDS, its health, and an index into its rounds. */
  foe: Uint8Array,
  foeHealth: Uint16Array,
  stance: Uint8Array,
  /** The queue that it stands in, and its number there. */
  line: Uint8Array,
  ticket: Int32Array,

  /** For onlookers, and never saved. The low byte of the fleet's clock at its last turn. */
  turnedAt: Uint8Array,
  /** The sum of the faces that it rolled then, which tells them apart since all but the last are sixes. */
  rolled: Uint8Array,
  /** What it last met in that turn: see MET. */
  met: Uint8Array,
  /** The round in which it left the gate, as `stampOf` gives it. Zero where nobody saw. */
  setOutAt: Uint16Array,
};

export type Column = keyof typeof COLUMNS;
export type Transport = { [Name in Column]: (typeof COLUMNS)[Name]['prototype'] };

/** Codes of the `met` column. From `event` up, it is that plus an index into EVENT_LIST. */
export const MET = {
  nothing: 0,
  ghost: 1,
  chest: 2,
  trap: 3,
  round: 4,
  victory: 5,
  defeat: 6,
  delay: 7,
  delivery: 8,
  event: 9,
} as const;

export interface FleetComponents {
  Transport: Transport;
}

/** Gives every column room for `length` entities. The component stays the same object, as bitECS needs. */
export function resizeColumns(transport: Partial<Transport>, length: number): Transport {
  for (const [name, Values] of Object.entries(COLUMNS)) {
    const column = new Values(length);
    column.set(transport[name as Column] ?? []);
    Object.assign(transport, { [name]: column });
  }
  return transport as Transport;
}

export function createFleetComponents(): FleetComponents {
  // A spread gives the object its fields at once; one that gains this many one by one becomes a slow dictionary.
  return { Transport: { ...resizeColumns({}, 0) } };
}
