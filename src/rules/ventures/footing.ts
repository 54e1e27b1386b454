import type { TileKind } from '../../data/road/routes';
import type { Floor, Mission, Role, Terrain } from '../../data/ventures/types';
import { compound } from '../growth';
import type { Draw } from '../random';

/** What a rule of the board remembers about one traveller. */
export interface Footing {
  /** Turns ended. */
  turn: number;
  /** One number of the rule's own, such as where a herd has got to. */
  memo: number;
  /** Sets of places: those that the rule has marked, and those that it has emptied. */
  marked: number;
  emptied: number;
  /** What the board has added to its warden, or taken off. */
  grudge: number;
  /** The warden's phase, or 0 until it is met, and its meter. */
  phase: number;
  meter: number;
}

/** A venture as it was dealt. */
export interface Ground {
  venture: Floor | Mission;
  /** The place of the road's end. */
  length: number;
  /** The layout's letter at each place. */
  letters: string;
}

/** One traveller on a ground, as a rule sees it. */
export interface Stand {
  terrain: Required<Pick<Terrain, 'harm' | 'pace' | 'slack'>>;
  ground: Ground;
  footing: Footing;
  /** Its place, before the move in question. */
  here: number;
  /** The tile that was dealt at a place on its way. */
  dealtAt(place: number): TileKind;
  draw: Draw;
}

/** What a tile shows. */
export type Mark = Exclude<Role, 'pawn'>;

/** The three ways of bending a roll. */
export const STEERINGS = ['short', 'long', 'sleeve'] as const;
export type Steering = (typeof STEERINGS)[number];

/**
 * A rule of the board. All share one thing: a tile marked `harm` hurts whoever stops on it. What `land` and `turn`
 * return is a further share of health lost.
 */
export interface TerrainRule {
  begin?(stand: Stand): void;
  mark(stand: Stand, place: number): Mark | null;
  /** How many times over a marked tile hurts. */
  weight?(stand: Stand, place: number): number;
  /** The places stepped on, where those are not simply the next so many. */
  path?(stand: Stand, plain: number[], tiles: number): number[];
  /** The tile that lies at a place now. */
  tile?(stand: Stand, place: number): TileKind;
  land?(stand: Stand, place: number, kind: TileKind, face: number): number | void;
  /** At a turn's end, with `here` where the traveller stopped. The rule may change `here` to move it. */
  turn?(stand: Stand): number | void;
  /** Where its walking figure is. */
  pawn?(stand: Stand): number;
  /** Whether the tiles are hidden just now. */
  veils?(stand: Stand): boolean;
  /** Faces that cannot be rolled, and pips taken off each roll. */
  isCut?(stand: Stand, face: number): boolean;
  drag?(stand: Stand): number;
  /** For a rule that rations them. */
  steer?(stand: Stand, way: Steering): void;
  forbids?(stand: Stand, way: Steering): boolean;
}

/** A road has more places than bitwise operators have bits, so sets of them go by arithmetic. */
const BIT = Array.from({ length: 53 }, (_, place) => compound(2, place));

export const holds = (set: number, member: number): boolean => Math.floor(set / BIT[member]) % 2 === 1;

export const including = (set: number, member: number): number =>
  holds(set, member) ? set : set + BIT[member];

export function membersOf(set: number): number[] {
  const members: number[] = [];
  for (let member = 0; BIT[member] <= set; member++) if (holds(set, member)) members.push(member);
  return members;
}

/** `x` is a danger and `+` a help, until it has been used. */
export function laidMark({ ground, footing }: Stand, place: number): Mark | null {
  if (holds(footing.emptied, place)) return null;
  return ground.letters[place] === 'x' ? 'harm' : ground.letters[place] === '+' ? 'help' : null;
}

export function empty({ footing }: Stand, place: number): void {
  footing.emptied = including(footing.emptied, place);
}
