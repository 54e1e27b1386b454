/** Every column of a courier, and the typed array that holds it. */
const COLUMNS = {
  /** Its own random stream, so that no courier's dice depend on another's. */
  stream: Int32Array,
  /** One of PHASE. */
  phase: Uint8Array,
  /** Indices into ROAD_IDS: the road that it is posted to, and the one underfoot. 轮回道 is reached by 黄泉路. */
  errand: Uint8Array,
  route: Uint8Array,
  /** An index into LANE_IDS. */
  lane: Uint8Array,
  place: Uint8Array,
  cargo: Uint8Array,
  stamina: Uint8Array,
  health: Uint8Array,
  /** Pips for the next roll, and turns to lose before it. */
  boost: Uint8Array,
  delay: Uint8Array,
  /** In the ruler's coins, which are scaled down when they are paid in. */
  loot: Uint16Array,
  /** The ghost that it is fighting: an index into GHOST_IDS, its health, its next act, and STANCE's bits. */
  foe: Uint8Array,
  foeHealth: Uint16Array,
  foeStep: Uint8Array,
  stance: Uint8Array,
  /** The queue that it stands in, and its number there. */
  line: Uint8Array,
  ticket: Int32Array,

  /** Its position in the roster. */
  seat: Int32Array,
  /** For onlookers, and never saved. Where its last turn began, and the low byte of the fleet's clock then. */
  from: Uint8Array,
  turnedAt: Uint8Array,
  /** The faces that it rolled in that turn, as octal digits, and what it last met: see MET. */
  faces: Uint16Array,
  met: Uint8Array,
  /** The low bits of the round in which it left the gate. */
  setOutAt: Uint16Array,
};

export type Column = keyof typeof COLUMNS;
export type Transport = { [Name in Column]: (typeof COLUMNS)[Name]['prototype'] };

/** Bits of the `stance` column. */
export const STANCE = { charged: 1, shielded: 2, poised: 4 } as const;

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
