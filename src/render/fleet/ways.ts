/** The ways that lanterns take, as tables of x and y that can be read without allocating. */
import { LANE_IDS, ROAD_IDS, ROUTE_IDS } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import { SQUARES } from '../../game';
import { bridgeDeck } from '../art';
import { trail } from '../geometry/board';
import { FERRY, SITES } from '../geometry/layout';
import { along, type Point } from '../geometry/shapes';
import { mix, times } from '../maths';

/** Samples to a tile. */
export const GRAIN = 4;
const LONGEST = Math.max(...ROAD_IDS.map((road) => ROUTES[road].length));
/** Samples in each way. The spare one lets a reader blend past the last. */
export const SAMPLES = LONGEST * GRAIN + 2;
const LANES_PER_ROAD = LANE_IDS.length;
/** Until a lane is chosen, any will do: they only part at the fork. */
export const WAY_OF_SQUARE = Uint8Array.from(
  SQUARES,
  ({ route, lane }) => ROUTE_IDS.indexOf(route) * LANES_PER_ROAD + (lane ? LANE_IDS.indexOf(lane) : 0),
);
/** The two crossings come after every lane of every road. */
export const BRIDGE_WAY = ROAD_IDS.length * LANES_PER_ROAD;
export const FERRY_WAY = BRIDGE_WAY + 1;

/** From bank to bank, and then on towards the city. */
function overBridge(level: number, share: number): Point {
  const { x, y } = bridgeDeck(level, Math.min(1, share * 1.15));
  return {
    x: SITES.naiheBridge.x + x + Math.max(0, share * 1.15 - 1) * 500,
    y: SITES.naiheBridge.y + y - 16,
  };
}

export function overFerry(share: number): Point {
  return {
    x: mix(FERRY.near.x + 90, FERRY.far.x - 90, share),
    y: mix(FERRY.near.y, FERRY.far.y, share) + 34 * Math.sin(share * Math.PI),
  };
}

export function layWays(bridgeLevel: number): Float32Array {
  const roads = ROAD_IDS.flatMap((road) => LANE_IDS.map((lane) => trail(road, lane)));
  const ways = [
    ...roads.map((points) => times(SAMPLES, (sample) => along(points, sample / GRAIN))),
    times(SAMPLES, (sample) => overBridge(bridgeLevel, sample / (SAMPLES - 2))),
    times(SAMPLES, (sample) => overFerry(sample / (SAMPLES - 2))),
  ];
  return Float32Array.from(ways.flat().flatMap(({ x, y }) => [x, y]));
}
