import { HIRING, SHIFT, TRIP_TURNS, TURN_TICKS } from '../../data/fleet/couriers';
import {
  BRIDGE_SHARE,
  CARRIED,
  GATE_FLOW,
  METHODS,
  type Method,
  type StationId,
} from '../../data/fleet/stations';
import { TICKS_PER_MINUTE } from '../../data/time';

export const TURN_MINUTES = TURN_TICKS / TICKS_PER_MINUTE;
export const TRIP_MINUTES = TRIP_TURNS.river.yellowSprings * TURN_MINUTES;

/** A level beyond a table's end counts as its last. */
export function atLevel<Row>(table: readonly Row[], level: number): Row {
  return table[Math.min(level, table.length - 1)];
}

/** The couriers that a station keeps moving along 黄泉路 without a jam. */
export function couriersCarried(station: StationId, level: number): number {
  if (station === 'gate')
    return Math.round(atLevel(GATE_FLOW, level) * TRIP_TURNS.gate.yellowSprings * TURN_MINUTES);
  const onBridge = level === 0 ? CARRIED[0] : Math.round(atLevel(CARRIED, level) * BRIDGE_SHARE);
  return station === 'bridge' ? onBridge : atLevel(CARRIED, level) - onBridge;
}

/** Couriers a game minute. */
export function flowAt(station: StationId, level: number): number {
  return station === 'gate' ? atLevel(GATE_FLOW, level) : couriersCarried(station, level) / TRIP_MINUTES;
}

export function methodAt(level: number): Method {
  return METHODS.findLast((method) => method.level <= level)!;
}

export function shiftHours(mintLevel: number): number {
  return SHIFT.hours + SHIFT.hoursPerMintLevel * mintLevel;
}

function wage(hired: number): number {
  return Math.round(HIRING.coins * Math.sqrt(1 + hired / HIRING.easing));
}

/** What the first n couriers cost together, so that a lot costs the same as its couriers one by one. */
const WAGES = [0];
for (let hired = 0; hired < HIRING.most; hired++) WAGES.push(WAGES[hired] + wage(hired));

export function hiringCost(hired: number, count: number): number {
  return atLevel(WAGES, hired + count) - atLevel(WAGES, hired);
}

/** How many more couriers these coins would hire. */
export function hirable(hired: number, coins: number): number {
  let count = 0;
  while (hired + count < HIRING.most && hiringCost(hired, count + 1) <= coins) count++;
  return count;
}
