import type { Effect } from '../effects';
import type { TileKind } from '../road/routes';

export const base = (percent: number): Effect => ({ type: 'base', percent });
export const mult = (amount: number): Effect => ({ type: 'mult', amount });
export const times = (factor: number): Effect => ({ type: 'times', factor });
export const carry = (tiles: number): Effect => ({ type: 'carry', tiles });
export const carryTo = (to: TileKind, tiles: number): Effect => ({ type: 'carry', tiles, to });
export const WARD: Effect = { type: 'ward' };
export const SET_OFF: Effect = { type: 'setOff', works: 'here' };
/** More tiles than a road has. */
export const EVERY = 99;
