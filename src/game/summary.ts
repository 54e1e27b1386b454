import { courierCount } from '../ecs/fleet/couriers';
import { levelOf } from '../ecs/realm/buildings';
import type { Phase } from '../ecs/road/state';
import type { World } from '../ecs/world';
import { piecesIn } from '../rules/pieces/build';
import { phaseOf } from '../systems/road/situation';
import { amountOf } from '../systems/ruler/purses';
import { tally } from '../systems/ruler/tallies';
import { floorReached } from '../systems/ventures/plans';

/** The state of a game at a glance. */
export interface Summary {
  name: string;
  level: number;
  coins: number;
  stamina: number;
  /** Hand runs finished. */
  deliveries: number;
  couriers: number;
  /** Those in use on the die, the belt and the roads. */
  pieces: number;
  /** The level of the Hall of Yama. */
  hall: number;
  /** From 1 to 20. */
  chapter: number;
  /** Whether the Wheel of Rebirth stands, or a Long Descent is over. */
  ended: boolean;
  /** Only in a Long Descent: the floor that it has reached, from 1, and whether it ended with all eighteen beaten. */
  floor?: number;
  won?: boolean;
  /** What the player's own transport is waiting for. */
  phase: Phase;
  tick: number;
}

const LAST_CHAPTER = 20;

export function summary(world: World): Summary {
  const { name, level, coins } = world.ruler;
  return {
    name,
    level,
    coins,
    stamina: amountOf(world, 'stamina'),
    deliveries: tally(world, 'deliveries'),
    couriers: courierCount(world),
    pieces: piecesIn(world.pieces.build).length,
    hall: levelOf(world, 'yanwangHall'),
    chapter: Math.min(LAST_CHAPTER, tally(world, 'chapters') + 1),
    ended: world.descent ? world.descent.outcome !== null : levelOf(world, 'rebirthWheel') > 0,
    ...(world.descent && { floor: floorReached(world), won: world.descent.outcome === 'won' }),
    phase: phaseOf(world),
    tick: world.tick,
  };
}

export function tickOf(world: World): number {
  return world.tick;
}
