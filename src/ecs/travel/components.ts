import { addComponent, addEntity, type EntityId } from 'bitecs';
import type { World } from '../world';

/*
 * The components that a million entities can have. They are typed arrays, indexed by entity, and grow together.
 */
const LAYOUT = {
  /** Every traveller: the ruler and each courier. */
  Traveller: {
    /** One of PHASE. */
    phase: Uint8Array,
    /** An index into SQUARES. */
    square: Uint16Array,
    stamina: Int32Array,
    /** The souls aboard. */
    cargo: Uint16Array,
    loot: Int32Array,
    /** Turns burnt: of incense, or still to be waited out. */
    turns: Uint16Array,
    /** One more than the index of the event whose options are open, or 0. */
    event: Uint16Array,
    /** The count, in hundredths over one. */
    base: Uint16Array,
    mult: Uint16Array,
    /** One more than the kind of tile last landed on, how many times running, and a bit for each kind of this trip. */
    lastKind: Uint8Array,
    streak: Uint8Array,
    kinds: Uint16Array,
    /** Ghosts felled and works set off on this trip. */
    kills: Uint8Array,
    stops: Uint8Array,
    /** For onlookers, and never saved: the last MET of this turn, and the index of its tile kind, event or enemy. */
    met: Uint8Array,
    metWhat: Uint16Array,
  },
  Dice: {
    /** Two random streams of its own: one for the faces of its die, one for every other chance. */
    faces: Int32Array,
    chances: Int32Array,
    /** Rolls made in the turn under way. */
    rolls: Uint8Array,
    /** The roll being played, until its tile is resolved; then the face is 0. */
    face: Uint8Array,
    pips: Uint16Array,
    /** Tiles forward or back, or NOT_NUDGED. */
    nudge: Int8Array,
    /** Pips for the next roll. */
    boost: Uint16Array,
    /** Tiles that it is to be carried on after this landing, and the links in this roll's chain so far. */
    onward: Uint8Array,
    chain: Uint8Array,
    /** The number on the face that it played before this one. */
    lastNumber: Uint8Array,
    /** The face in its sleeve or 0, and whether the one being played came from there. */
    sleeve: Uint8Array,
    sleeved: Uint8Array,
    /** For onlookers, and never saved: the tiles walked in this turn, and its faces as digits in base 8. */
    walked: Uint8Array,
    thrown: Uint16Array,
  },
  /** Travellers and enemies. A fight is a chain of them: the traveller, then its enemies in the order they came. */
  Fighter: {
    health: Int32Array,
    /** The next in the chain, or NOBODY. */
    next: Int32Array,
    /** A traveller's round, from 1, or 0 outside a fight. An enemy's step in its cycle of acts. */
    step: Uint16Array,
    /** Bits of STANCE. */
    stance: Uint8Array,
    /** An enemy's number in its fight, by which a command names it. A traveller holds the next to give out. */
    number: Uint16Array,
    /** A traveller's prize for winning, as an index into the pool's prizes. */
    prize: Uint16Array,
    /** A traveller's wards, and the damage left over from its last kill. */
    wards: Uint8Array,
    excess: Int32Array,
  },
  Enemy: {
    /** An index into the pool's sheets. */
    sheet: Uint32Array,
  },
  Courier: {
    /** Its seat in the order of hiring, modulo 100, which decides its road and whether it is a reserve. */
    percentile: Uint8Array,
    /** The road that it is posted to, as an index into ROAD_IDS. 轮回道 is reached by way of 黄泉路. */
    road: Uint8Array,
    /** The queue that it stands in, and its number there. */
    line: Uint8Array,
    ticket: Int32Array,
    /** For onlookers, and never saved: the low byte of the fleet's clock at its last turn. */
    turnedAt: Uint8Array,
    /** The round in which it left the gate, as `stampOf` gives it. Zero where nobody saw. */
    setOutAt: Uint16Array,
  },
};

type Layout = typeof LAYOUT;
type ArrayOf<Constructor> = Constructor extends { prototype: infer Values } ? Values : never;
export type TravelComponents = {
  [Name in keyof Layout]: { [Column in keyof Layout[Name]]: ArrayOf<Layout[Name][Column]> };
};

/** bitECS numbers entities from 1. */
export const NOBODY = 0;
export const NOT_NUDGED = 100;
/** The most health, stamina or loot that there can be. */
export const MOST_IN_COLUMN = 2 ** 30 - 1;

/** A traveller is poised after a guard. An enemy is charged or shielded until it acts again. */
export const STANCE = { poised: 1, charged: 2, shielded: 4 } as const;

export const MET = {
  nothing: 0,
  tile: 1,
  event: 2,
  ghost: 3,
  round: 4,
  victory: 5,
  defeat: 6,
  delay: 7,
  delivery: 8,
} as const;

function columnsOf(
  layout: Record<string, new (length: number) => ArrayLike<number>>,
  length: number,
): object {
  return Object.fromEntries(Object.entries(layout).map(([name, Values]) => [name, new Values(length)]));
}

export function createTravelComponents(length: number): TravelComponents {
  return Object.fromEntries(
    Object.entries(LAYOUT).map(([name, layout]) => [name, columnsOf(layout, length)]),
  ) as TravelComponents;
}

const GROWTH = 1.125;

/**
 * Makes every column long enough for this entity. A component stays the same object, as bitECS needs, but its
 * arrays are new ones: no system may call this while it holds one.
 */
export function makeRoom(components: TravelComponents, entity: EntityId): void {
  const room = components.Enemy.sheet.length;
  if (entity < room) return;
  const longer = createTravelComponents(Math.max(entity + 1, Math.ceil(room * GROWTH)));
  for (const name of Object.keys(LAYOUT) as (keyof Layout)[]) {
    const before: Record<string, ArrayLike<number>> = components[name];
    for (const [column, values] of Object.entries(longer[name])) values.set(before[column]);
    Object.assign(before, longer[name]);
  }
}

/** A new entity with some of these components. Its id may be a recycled one, but never one that had them. */
export function spawnWith(world: World, ...components: object[]): EntityId {
  const entity = addEntity(world);
  makeRoom(world.components, entity);
  for (const component of components) addComponent(world, entity, component);
  return entity;
}
