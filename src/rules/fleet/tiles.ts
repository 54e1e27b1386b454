import { COURIER_LANES } from '../../data/fleet/orders';
import { ROAD_IDS, TILE_KINDS } from '../../data/ids';
import { LANES, ROUTES } from '../../data/road/routes';
import { dealRoute, lanesOf, spotOf, type DealtTile, type Spot } from '../board';
import { drawsFrom, seedStream } from '../random';

/** What landing on a tile sets off: its kind, or the end of the road. */
export const LANDING = { plain: 0, event: 1, fight: 2, chest: 3, trap: 4, end: 5 } as const;

const TRACKS = 4;
const PLACE_BITS = 6;
const TILE_COUNT = (ROAD_IDS.length * TRACKS) << PLACE_BITS;

/** The index, in every table of tiles, of a place along one road and lane. */
export function tileIndex(route: number, lane: number, place: number): number {
  return ((route * TRACKS + lane) << PLACE_BITS) | place;
}

/** Every place that a courier can reach, with the tile of the board that lies there. */
const PLACES = ROAD_IDS.flatMap((road, route) =>
  COURIER_LANES.flatMap((laneId, lane) =>
    Array.from({ length: ROUTES[road].length + 1 }, (_, place) => ({
      index: tileIndex(route, lane, place),
      road,
      laneId,
      spot: spotOf(road, laneId, place),
    })),
  ),
);

function tabulate(value: (place: (typeof PLACES)[number]) => number): Uint8Array {
  const table = new Uint8Array(TILE_COUNT);
  for (const place of PLACES) table[place.index] = value(place);
  return table;
}

export const ROAD_LENGTHS = Uint8Array.from(ROAD_IDS, (road) => ROUTES[road].length);

/** Tiles that share their odds, ghosts and loot: a road's trunk, or one of its lanes. */
export const STRETCHES = ROAD_IDS.flatMap((road) => [null, ...COURIER_LANES].map((lane) => ({ road, lane })));
export const STRETCH_AT = tabulate(({ spot }) =>
  STRETCHES.findIndex(({ road, lane }) => road === spot.route && lane === spot.lane),
);

/** Turns that checkpoints have taken by each place, so the toll of a move is one subtraction. */
export const TOLL_BY = tabulate(({ road, laneId, spot }) =>
  spot.place > ROUTES[road].forkAt! ? LANES[laneId].toll : 0,
);

/** The fleet's own deal of the three roads. It is a function of the hour, so it needs no saving. */
export function dealFor(seed: number, hour: number): DealtTile[] {
  const draw = drawsFrom(seedStream(seed, hour));
  return ROAD_IDS.flatMap((road) => dealRoute(road, lanesOf(road, Infinity), draw));
}

const keyOf = ({ route, lane, place }: Spot): string => `${route} ${lane} ${place}`;

export function landingsOf(deal: readonly DealtTile[]): Uint8Array {
  const kinds = new Map(deal.map((tile) => [keyOf(tile), TILE_KINDS.indexOf(tile.kind)]));
  return tabulate(({ road, spot }) =>
    spot.place === ROUTES[road].length ? LANDING.end : kinds.get(keyOf(spot))!,
  );
}
