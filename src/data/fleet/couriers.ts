import type { RoadId } from '../ids';
import type { Need } from '../needs';
import { TICKS_PER_HOUR, TICKS_PER_MINUTE } from '../time';

/** Every courier takes one turn in this many ticks. */
export const TURN_TICKS = 4 * TICKS_PER_MINUTE;

/** The next courier costs `coins` × √(1 + hired / `easing`). */
export const HIRING = { coins: 100, easing: 25, most: 10_000, lots: [1, 10, 100] };
export const HIRING_NEEDS: readonly Need[] = [{ type: 'building', building: 'yanwangHall', at: 2 }];

export const COURIER = {
  /** Coins a soul, before the road's worth and the `fleetFee` stat. */
  fee: 2.5,
  stamina: 100,
  /** Tiles a turn on the way back. */
  homePace: 8,
  /** A courier burns no incense, so a turn won back is this many pips. */
  pipsPerTurn: 4,

  /** The level of the ghosts that couriers meet, before the danger of road, lane and weather. */
  ghostLevel: 5,
};

/** By the level of the gate. */
export const COURIER_STATS = [
  { health: 140, attack: 32, defense: 17, speed: 11 },
  { health: 150, attack: 36, defense: 20, speed: 11 },
  { health: 165, attack: 41, defense: 24, speed: 12 },
  { health: 180, attack: 47, defense: 28, speed: 12 },
  { health: 200, attack: 54, defense: 33, speed: 13 },
  { health: 220, attack: 62, defense: 38, speed: 14 },
];

/**
 * The turns that a free-flowing fleet works for each courier that leaves the gate, and for each that reaches the
 * river: some turn back before it. They are measured, and only size the crossings and the advice on hiring.
 */
export const TRIP_TURNS: Record<'gate' | 'river', Record<RoadId, number>> = {
  gate: { yellowSprings: 16, lostForest: 16, rebirthRoad: 32 },
  river: { yellowSprings: 18, lostForest: 19, rebirthRoad: 37 },
};

export const SHIFT = { hours: 60, hoursPerMintLevel: 30 };

/** 开道: what each of the ruler's own deliveries does for the fleet. */
export const CLEARED_WAY = { fee: 1.5, ticks: 2 * TICKS_PER_HOUR };

/** Fees are banked this often, rather than on every tick. */
export const PAY_TICKS = 10;

/** The weight of the latest turn in a rate, which so covers about the last half hour. */
export const RATE_WEIGHT = 0.125;
