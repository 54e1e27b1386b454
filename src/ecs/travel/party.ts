import type { EntityId, QueryResult } from 'bitecs';
import type { DieId, SkillId } from '../../data/ids';
import type { TravellerRules } from '../../data/road/travellers';
import type { Moment, Trigger } from '../../data/road/triggers';
import type { Conditions } from '../../rules/conditions';
import { SQUARES, type Square, type Way } from '../../rules/squares';
import type { GameEvent } from '../events';
import type { World } from '../world';
import type { Worklists } from './worklists';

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
  /** Those of the content's triggers that can do something for it. */
  readonly triggers: { readonly [On in Moment]: readonly Trigger<On>[] };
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
