import { PHASE_NAMES } from '../../data/fleet/couriers';
import { LANDING } from '../../rules/fleet/tiles';

/**
 * The lists by which one system hands couriers to the next within a tick, side by side in one reused array.
 * Adding to the list that a number names takes no branch, and a mispredicted branch costs as much as a roll.
 */
export interface Worklists {
  items: Int32Array;
  /** Where each list ends. It starts at its number times `room`. */
  ends: Int32Array;
  room: number;
}

/** There is a list for each PHASE, under that number; then one for each LANDING; then those whom a six lets roll again. */
export const LANDED = PHASE_NAMES.length;
export const AGAIN = LANDED + Object.keys(LANDING).length;

export function createWorklists(room: number): Worklists {
  return { items: new Int32Array(room * (AGAIN + 1)), ends: new Int32Array(AGAIN + 1), room };
}

/** Empties the lists from `first` to `last`. */
export function clear({ ends, room }: Worklists, first: number, last: number): void {
  for (let list = first; list <= last; list++) ends[list] = list * room;
}

export function sizeOf({ ends, room }: Worklists, list: number): number {
  return ends[list] - list * room;
}
