import type { EntityId } from 'bitecs';
import { CHAIN, COUNT, MOST_WARDS } from '../../data/pieces/numbers';
import { DICE } from '../../data/road/numbers';
import { TILE_KINDS } from '../../data/road/routes';
import { MOST_IN_COLUMN, type TravelComponents } from './components';

type Column = Uint8Array | Uint16Array | Int32Array;

/** The columns in which a trip keeps what pieces ask about, with the largest value of each. A trip begins with all at 0. */
export const TRAIL = {
  base: [({ Traveller }): Column => Traveller.base, COUNT.most],
  mult: [({ Traveller }): Column => Traveller.mult, COUNT.most],
  lastKind: [({ Traveller }): Column => Traveller.lastKind, TILE_KINDS.length],
  streak: [({ Traveller }): Column => Traveller.streak, 0xff],
  kinds: [({ Traveller }): Column => Traveller.kinds, 0xffff],
  kills: [({ Traveller }): Column => Traveller.kills, 0xff],
  stops: [({ Traveller }): Column => Traveller.stops, 0xff],
  onward: [({ Dice }): Column => Dice.onward, CHAIN.furthest],
  chain: [({ Dice }): Column => Dice.chain, CHAIN.links],
  lastNumber: [({ Dice }): Column => Dice.lastNumber, DICE.faces],
  sleeve: [({ Dice }): Column => Dice.sleeve, DICE.faces],
  sleeved: [({ Dice }): Column => Dice.sleeved, 1],
  wards: [({ Fighter }): Column => Fighter.wards, MOST_WARDS],
  excess: [({ Fighter }): Column => Fighter.excess, MOST_IN_COLUMN],
} satisfies Record<string, [column: (components: TravelComponents) => Column, most: number]>;
export type TrailName = keyof typeof TRAIL;
export const TRAIL_NAMES = Object.keys(TRAIL) as TrailName[];

/** Written out, since a loop over the table costs a tenth of a courier's trip. */
export function clearTrail({ Traveller, Dice, Fighter }: TravelComponents, traveller: EntityId): void {
  Traveller.base[traveller] = Traveller.mult[traveller] = Traveller.kinds[traveller] = 0;
  Traveller.lastKind[traveller] =
    Traveller.streak[traveller] =
    Traveller.kills[traveller] =
    Traveller.stops[traveller] =
      0;
  Dice.onward[traveller] =
    Dice.chain[traveller] =
    Dice.lastNumber[traveller] =
    Dice.sleeve[traveller] =
    Dice.sleeved[traveller] =
      0;
  Fighter.wards[traveller] = Fighter.excess[traveller] = 0;
}

/** Adds one, short of what a byte holds. */
export function countUp(column: Uint8Array, traveller: EntityId): void {
  if (column[traveller] < 0xff) column[traveller]++;
}
