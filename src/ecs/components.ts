import type { EnemyId, Grade, LaneId, RouteId, TileKind } from '../data/ids';
import { createFleetComponents, type FleetComponents } from './fleet/components';
import { createRealmComponents, type RealmComponents } from './realm/components';

/**
 * A component is a set of parallel columns, indexed by entity. Those that only ever have a few dozen members
 * use plain arrays; the fleet's are typed arrays.
 */
export interface Components extends RealmComponents, FleetComponents {
  /** A soul on the player's own run. `seat` orders the cargo, since query order depends on history. */
  Soul: { life: string[]; grade: Grade[]; seat: number[] };
  /** Tags a soul that has left the cargo, and that 灵魂追踪 could still win back. */
  Lost: object;
  /** `seed` decides the tile's event or ghosts when it is dealt, so that they can be foreseen. */
  Tile: { route: RouteId[]; lane: (LaneId | null)[]; place: number[]; kind: TileKind[]; seed: number[] };
  Enemy: {
    id: number[];
    kind: EnemyId[];
    level: number[];
    health: number[];
    maxHealth: number[];
    attack: number[];
    defense: number[];
    speed: number[];
    /** Its position in its cycle of acts. */
    step: number[];
    charged: boolean[];
    shielded: boolean[];
  };
}

/** Components belong to their world, so that a game and a Lab can run side by side. */
export function createComponents(): Components {
  return {
    Soul: { life: [], grade: [], seat: [] },
    Lost: {},
    Tile: { route: [], lane: [], place: [], kind: [], seed: [] },
    Enemy: {
      id: [],
      kind: [],
      level: [],
      health: [],
      maxHealth: [],
      attack: [],
      defense: [],
      speed: [],
      step: [],
      charged: [],
      shielded: [],
    },
    ...createRealmComponents(),
    ...createFleetComponents(),
  };
}
