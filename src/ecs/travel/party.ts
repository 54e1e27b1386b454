import type { EntityId, QueryResult } from 'bitecs';
import type { DieId, SkillId } from '../../data/ids';
import type { TravellerRules } from '../../data/road/travellers';
import type { Conditions, Outfit } from '../../rules/conditions';
import type { NumberedEvent } from '../../rules/content';
import { SQUARES, type Square, type Stretch, type Way } from '../../rules/squares';
import type { Ground } from '../../rules/ventures/footing';
import type { GameEvent } from '../events';
import type { World } from '../world';
import type { Kit } from './kit';
import type { Worklists } from './worklists';

/** Answers a turn's questions at once, for travellers who wait for no command. */
export interface Pilot {
  sleeves(world: World, traveller: EntityId): boolean;
  way(world: World, traveller: EntityId): Way;
  nudge(world: World, traveller: EntityId): number;
  option(world: World, traveller: EntityId, event: NumberedEvent): number;
  guards(world: World, traveller: EntityId): boolean;
}

export type TripEnd = 'arrived' | 'emptied' | 'defeated';

/** Travellers who go by the same rules over the same tiles. The ruler is a party of one, and the fleet the other. */
export interface Party {
  /** What its tiles are `DealtFor`. */
  readonly entity: EntityId;
  readonly rules: TravellerRules;
  /** The live result of a query, in the order of spawning. */
  readonly members: QueryResult;
  /** Its tile on each of SPOTS. */
  readonly tiles: Int32Array;
  work: Worklists;
  /** By stretch. Only a party whose stats hold still keeps any. */
  conditions: (Conditions | undefined)[];
  kit: Kit;
  /** The rule of the board that it is under, if any. */
  ground: Ground | null;
  /** By `SQUARE.lane`: the colour that it is lit in, as an index into SEAL_COLOURS, or -1. */
  lit: Int8Array;
  /** What it brings to a stretch of road. */
  outfit(world: World, stretch: Stretch): Outfit;
  /** Null for the ruler, whose answers are commands. */
  readonly pilot: Pilot | null;
  endTrip(world: World, traveller: EntityId, end: TripEnd): void;
  /** For onlookers, and never saved: its landings on each of SPOTS since its kit last changed. */
  readonly landings: Float64Array;
  /** Hears of everything that befalls it. Nobody listens to the fleet, so no event is made for a courier. */
  tell: ((event: GameEvent) => void) | null;
  /** How many events and fights it has met since somebody last took the count. */
  readonly met: { events: number; fights: number };
}

/** What a command has decided, until the system whose question it answers takes it. */
export type Decision =
  | { step: 'roll'; rest: boolean; die: DieId | null; face: number | null }
  | { step: 'way'; way: Way }
  | { step: 'nudge'; by: number }
  | { step: 'option'; option: number }
  /** A `target` of NOBODY is the weakest enemy. To `pass` is to have spent the round on an item. */
  | {
      step: 'round';
      action: 'attack' | 'guard' | 'release' | 'pass';
      target: EntityId;
      skill: SkillId | null;
    };

export type DecisionAt<Step extends Decision['step']> = Extract<Decision, { step: Step }>;

export function rulerOf(world: World): EntityId {
  return world.parties.ruler.entity;
}

export function squareOf(world: World, traveller: EntityId): Square {
  return SQUARES[world.components.Traveller.square[traveller]];
}
