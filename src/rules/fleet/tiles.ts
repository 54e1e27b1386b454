import { COURIER } from '../../data/fleet/couriers';
import { COURIER_LANES } from '../../data/fleet/orders';
import { ROAD_IDS, TILE_KINDS } from '../../data/ids';
import { LANES, ROUTES } from '../../data/road/routes';
import { dealRoute, lanesOf, placeAfter, spotOf, type DealtTile, type Spot } from '../board';
import { drawsFrom, seedStream } from '../random';
import { REBIRTH_ROAD, YELLOW_SPRINGS } from './postings';

/*
 * A courier's whereabouts are one number, its tile: two bits of road, two of lane and six of place. So whatever
 * depends on them is one look into a table, worked out here by the rules of the board.
 */

const TILE_BITS = 10;
/** Room for a roll of 15 pips. */
const PIP_BITS = 4;

/** `route` is an index into ROAD_IDS, and `lane` one into COURIER_LANES. */
export function tileAt(route: number, lane: number, place: number): number {
  return (route << 8) | (lane << 6) | place;
}

export const routeOf = (tile: number): number => tile >> 8;
export const laneOf = (tile: number): number => (tile >> 6) & 3;
export const placeOf = (tile: number): number => tile & 63;

export const HOME = tileAt(YELLOW_SPRINGS, 0, 0);
export const ROAD_LENGTHS = ROAD_IDS.map((road) => ROUTES[road].length);

/** Every tile that a courier can stand on. */
export const TILES: readonly number[] = ROAD_LENGTHS.flatMap((length, route) =>
  COURIER_LANES.flatMap((_, lane) =>
    Array.from({ length: length + 1 }, (_, place) => tileAt(route, lane, place)),
  ),
);

export function spotAt(tile: number): Spot {
  return spotOf(ROAD_IDS[routeOf(tile)], COURIER_LANES[laneOf(tile)], placeOf(tile));
}

export function tabulate(value: (tile: number) => number): Uint16Array {
  const table = new Uint16Array(1 << TILE_BITS);
  for (const tile of TILES) table[tile] = value(tile);
  return table;
}

export function isAtEnd(tile: number): boolean {
  return placeOf(tile) === ROAD_LENGTHS[routeOf(tile)];
}

export function tileAfter(tile: number, tiles: number): number {
  return tile - placeOf(tile) + placeAfter(placeOf(tile), tiles, ROAD_LENGTHS[routeOf(tile)]);
}

const MOVES = new Uint16Array(1 << (TILE_BITS + PIP_BITS));
for (const tile of TILES) {
  const forkAt = ROUTES[ROAD_IDS[routeOf(tile)]].forkAt!;
  for (let pips = 0; pips < 1 << PIP_BITS; pips++) {
    const reached = tileAfter(tile, pips);
    const toll =
      placeOf(tile) <= forkAt && placeOf(reached) > forkAt ? LANES[COURIER_LANES[laneOf(tile)]].toll : 0;
    MOVES[(tile << PIP_BITS) | pips] = (toll << TILE_BITS) | reached;
  }
}

/** A move is the tile reached, and the turns that a checkpoint on the way takes. */
export const moveFrom = (tile: number, pips: number): number => MOVES[(tile << PIP_BITS) | pips];
export const tileOfMove = (move: number): number => move & ((1 << TILE_BITS) - 1);
export const tollOfMove = (move: number): number => move >> TILE_BITS;

/** The way back from 轮回道 goes on along 黄泉路. */
const STEPS_HOME = tabulate((tile) => {
  const from =
    routeOf(tile) === REBIRTH_ROAD && placeOf(tile) === 0
      ? tileAt(YELLOW_SPRINGS, laneOf(tile), ROAD_LENGTHS[YELLOW_SPRINGS])
      : tile;
  const reached = tileAfter(from, -COURIER.homePace);
  return placeOf(reached) === 0 && routeOf(reached) !== REBIRTH_ROAD ? HOME : reached;
});

export const stepHome = (tile: number): number => STEPS_HOME[tile];

/** What landing on a tile sets off: its kind, or the end of the road. */
export const LANDING = { plain: 0, event: 1, fight: 2, chest: 3, trap: 4, end: 5 } as const;

/** The fleet's own deal of the three roads. It is a function of the hour, so it needs no saving. */
export function dealFor(seed: number, hour: number): DealtTile[] {
  const draw = drawsFrom(seedStream(seed, hour));
  return ROAD_IDS.flatMap((road) => dealRoute(road, lanesOf(road, Infinity), draw));
}

const keyOf = ({ route, lane, place }: Spot): string => `${route} ${lane} ${place}`;

/** Every deal lists the same spots in the same order. */
const DEALT = dealFor(0, 0).map(keyOf);
const PLACE_IN_DEAL = tabulate((tile) => DEALT.indexOf(keyOf(spotAt(tile))));

export function landingsOf(deal: readonly DealtTile[]): Uint16Array {
  return tabulate((tile) =>
    isAtEnd(tile) ? LANDING.end : TILE_KINDS.indexOf(deal[PLACE_IN_DEAL[tile]].kind),
  );
}
