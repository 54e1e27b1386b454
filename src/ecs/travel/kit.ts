import type { EntityId } from 'bitecs';
import type { Effect } from '../../data/effects';
import type { Source } from '../../data/ledger';
import type { Moment } from '../../data/road/triggers';
import type { World } from '../world';
import type { Party } from './party';

export type Gauge = (world: World, party: Party, traveller: EntityId) => number;

/** An effect with its handler already looked up. `spot` is where its trigger fired, or NOWHERE. */
export interface EffectStep {
  effect: Effect;
  onTheWay: boolean;
  run(
    world: World,
    effect: Effect,
    party: Party,
    traveller: EntityId,
    source: Source,
    spot: number,
  ): boolean | void;
}

export const NOWHERE = -1;
export const ANYTHING = -100;

/** A trigger, made ready to fire. All have one shape, which keeps the loop over them fast. */
export interface Rule {
  /** The id of the piece, combination or clause that it belongs to, and the spot that one stands on. */
  charm: string | null;
  stands: number;
  /** The face, nudge, kind of tile, act or route that it is narrowed to, or ANYTHING. */
  what: number;
  gauge: Gauge | null;
  least: number;
  most: number;
  per: Gauge | null;
  upTo: number;
  /** What it adds to the count: anywhere, and in a lane that is lit in its colour. That is an index into SEAL_COLOURS, or ANYTHING. */
  counts: readonly EffectStep[];
  litCounts: readonly EffectStep[];
  colour: number;
  /** All else that it does. */
  deeds: readonly EffectStep[];
}

/** The rules of one moment: those for each face being played, 0 for none, and those of each of SPOTS. */
export interface Hook {
  isEmpty: boolean;
  byFace: Rule[][];
  bySpot: (Rule[] | null)[];
}

/** A party's die, belt and works, with the content's own triggers, as tables for the systems to look into. */
export interface Kit {
  /** By face: its number, and whether it offers another roll. */
  numbers: Uint8Array;
  rollsAgain: Uint8Array;
  hooks: Record<Moment, Hook>;
  /** By spot: those of the open works around an open work. Null where none stands, or it is shut. */
  neighbours: (readonly number[] | null)[];
}
