import type { EntityId } from 'bitecs';
import { TILE_KINDS } from '../../data/road/routes';
import { PHASE, PHASE_NAMES } from '../../data/road/travellers';

/**
 * The lists by which one system hands travellers to the next, side by side in one reused array. Adding to the
 * list that a number names takes no branch, and a mispredicted branch costs as much as a roll.
 */
export interface Worklists {
  items: Int32Array;
  /** Where each list ends. It starts at its number times `room`. */
  ends: Int32Array;
  room: number;
}

const AFTER_PHASES = PHASE_NAMES.length;

/** There is a list for each phase, under its number, and these for the steps that nobody stops at. */
export const LIST = {
  ...PHASE,
  /** Something has happened to it, and what follows has to be settled. */
  settling: AFTER_PHASES,
  /** Its roll has been played out. */
  finishing: AFTER_PHASES + 1,
  arrived: AFTER_PHASES + 2,
  failed: AFTER_PHASES + 3,
  /** The first of one list for each kind of tile. */
  landed: AFTER_PHASES + 4,
} as const;

const LISTS = LIST.landed + TILE_KINDS.length;

export function createWorklists(room: number): Worklists {
  return {
    items: new Int32Array(room * LISTS),
    ends: Int32Array.from({ length: LISTS }, (_, list) => list * room),
    room,
  };
}

export function push({ items, ends }: Worklists, list: number, traveller: EntityId): void {
  items[ends[list]++] = traveller;
}

export function sizeOf({ ends, room }: Worklists, list: number): number {
  return ends[list] - list * room;
}

/**
 * Empties a list, and returns where it ended. Its items stay readable from `list * room`, and a system may push
 * each back on as it goes, since writing then never overtakes reading.
 */
export function take({ ends, room }: Worklists, list: number): number {
  const end = ends[list];
  ends[list] = list * room;
  return end;
}
