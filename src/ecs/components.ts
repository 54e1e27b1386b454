import { createRelation, type Relation } from 'bitecs';
import type { Grade } from '../data/ids';
import type { Footing } from '../rules/ventures/footing';
import { createRealmComponents, type RealmComponents } from './realm/components';
import { createTravelComponents, type TravelComponents } from './travel/components';
import type { Decision } from './travel/party';

/**
 * A component is a set of parallel columns, indexed by entity. Those here have a few hundred members at most,
 * and use plain arrays; those of travel are typed arrays.
 */
export interface Components extends RealmComponents, TravelComponents {
  /** Tags the one traveller who is the player. */
  Ruler: object;
  /** On the ruler, from a command until a system takes it. */
  Decided: { decision: Decision[] };
  /** On a traveller whose party is on a ground. It is one object a row, since no crowd ever has it. */
  Footing: Footing[];
  /** A soul on the ruler's run. `seat` orders the cargo, since query order depends on history. */
  Soul: { life: string[]; grade: Grade[]; seat: number[] };
  /** Relates a soul to its escort. One without it has strayed, and 灵魂追踪 could still win it back. */
  CarriedBy: Relation<object>;
  /** Indices into SPOTS and TILE_KINDS. `seed` decides its event or ghosts when it is dealt, so that they can be foreseen. */
  Tile: { spot: number[]; kind: number[]; seed: number[] };
  /** Relates a tile to the party that walks it. */
  DealtFor: Relation<object>;
}

/** Enough for a world without couriers. */
const FIRST_ROOM = 512;

/** Components belong to their world, so that two games can run side by side. */
export function createComponents(): Components {
  return {
    ...createTravelComponents(FIRST_ROOM),
    Ruler: {},
    Decided: { decision: [] },
    Footing: [],
    Soul: { life: [], grade: [], seat: [] },
    CarriedBy: createRelation(),
    Tile: { spot: [], kind: [], seed: [] },
    DealtFor: createRelation(),
    ...createRealmComponents(),
  };
}
