/*
 * The ways that lanterns take, sampled into one table. A way runs from the gate along one lane of a road and over
 * the river, and that of the bridge goes on along 轮回道. All begin alike, so a step along one is the same step along another.
 */
import { LANE_IDS, type LaneId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import { SQUARES, type Square } from '../../game';
import { bridgeDeck } from '../art';
import { trail } from '../geometry/board';
import { FERRY, SITES } from '../geometry/layout';
import { smoothed, type Point } from '../geometry/shapes';
import { TOWPATH } from '../land/roads';
import { mix, times } from '../maths';

/** Steps to a tile. Only every sixteenth is a point of the curve. */
export const GRAIN = 64;
const STRAIGHT = 16;

/** A packed point is x in its low half and y in its high one, in eighths of a unit, so one addition moves it. */
export const FINE = 8;
/** Added to a packed y, since lanterns rise over the horizon. */
export const SKY = 1024;

export function packed(x: number, y: number): number {
  return ((y * FINE) << 16) + ((x * FINE) | 0);
}

export function xOf(point: number): number {
  return (point & 0xffff) / FINE;
}

export function yOf(point: number): number {
  return (point >>> 16) / FINE - SKY;
}

const THROUGH_THE_GATE: Point[] = [-60, 15].map((x) => ({ x: SITES.ghostGate.x + x, y: 160 }));
const DECK_TILES = 7;
const FERRY_TILES = 7;

export function overFerry(share: number): Point {
  return {
    x: mix(FERRY.near.x + 90, FERRY.far.x - 90, share),
    y: mix(FERRY.near.y, FERRY.far.y, share) + 34 * Math.sin(share * Math.PI),
  };
}

function overBridge(level: number): Point[] {
  return times(DECK_TILES + 1, (tile) => {
    const { x, y } = bridgeDeck(level, tile / DECK_TILES);
    return { x: SITES.naiheBridge.x + x, y: SITES.naiheBridge.y + y - 16 };
  });
}

const [BY_THE_BRIDGE, BY_THE_FERRY] = [SITES.naiheBridge, FERRY.near].map(({ y }) => ({ x: 2910, y }));
const ASHORE = { x: SITES.naiheBridge.x + 285, y: SITES.naiheBridge.y };
/** Each road with each crossing, and the bank between the two. */
const JOURNEYS = [
  { road: 'yellowSprings', byFerry: false, bank: [BY_THE_BRIDGE] },
  { road: 'yellowSprings', byFerry: true, bank: [...TOWPATH.slice(0, -1), BY_THE_FERRY] },
  { road: 'lostForest', byFerry: false, bank: [...TOWPATH.slice(1).reverse(), BY_THE_BRIDGE] },
  { road: 'lostForest', byFerry: true, bank: [{ ...BY_THE_FERRY, x: 2810 }, BY_THE_FERRY] },
] as const;

function tilesOf({ road, byFerry, bank }: (typeof JOURNEYS)[number], lane: LaneId, level: number): Point[] {
  const beyond = byFerry
    ? times(FERRY_TILES + 1, (tile) => overFerry(tile / FERRY_TILES))
    : [...overBridge(level), ASHORE, ...(road === 'lostForest' ? [] : trail('rebirthRoad', lane))];
  return [...THROUGH_THE_GATE, ...trail(road, lane), ...bank, ...beyond];
}

export interface Way {
  /** Where its steps begin in the table, and its last step. */
  start: number;
  last: number;
  /** The steps at which it leaves the near bank and reaches the far one. */
  boarding: number;
  ashore: number;
}

let steps = 0;
export const WAYS: readonly Way[] = JOURNEYS.flatMap((journey) =>
  LANE_IDS.map((lane) => {
    const last = (tilesOf(journey, lane, 0).length - 1) * GRAIN;
    const boarding = THROUGH_THE_GATE.length + ROUTES[journey.road].length + journey.bank.length + 1;
    const ashore = boarding + (journey.byFerry ? FERRY_TILES : DECK_TILES + 1);
    // The spare step lets a reader blend past the last.
    return {
      start: (steps += last + 2) - last - 2,
      last,
      boarding: boarding * GRAIN,
      ashore: ashore * GRAIN,
    };
  }),
);

export const FIRST_TILE = THROUGH_THE_GATE.length * GRAIN;
const firstStepOf = ({ route }: Square): number =>
  route === 'rebirthRoad' ? WAYS[0].ashore + GRAIN : FIRST_TILE;
export const STEP_OF_SQUARE = Int32Array.from(
  SQUARES,
  (square) => firstStepOf(square) + square.place * GRAIN,
);
const IN_FOREST = Uint8Array.from(SQUARES, ({ route }) => Number(route === 'lostForest'));
/** Until a lane is chosen, any will do: they only part at the fork. */
export const LANE_OF_SQUARE = Uint8Array.from(SQUARES, ({ lane }) => (lane ? LANE_IDS.indexOf(lane) : 0));

/** An index into WAYS. `lane` is one into LANE_IDS. */
export function wayOf(square: number, lane: number, byFerry: boolean): number {
  return (2 * IN_FOREST[square] + Number(byFerry)) * LANE_IDS.length + lane;
}

/** The packed point of every step of every way. */
export function layWays(bridgeLevel: number): Int32Array {
  const table = new Int32Array(steps);
  JOURNEYS.flatMap((journey) => LANE_IDS.map((lane) => tilesOf(journey, lane, bridgeLevel))).forEach(
    (tiles, way) => {
      const curve = smoothed(tiles, GRAIN / STRAIGHT);
      for (let step = 0; step <= WAYS[way].last + 1; step++) {
        const from = curve[Math.floor(step / STRAIGHT)];
        const to = curve[Math.ceil(step / STRAIGHT)] ?? from;
        const share = (step % STRAIGHT) / STRAIGHT;
        table[WAYS[way].start + step] = packed(mix(from.x, to.x, share), mix(from.y, to.y, share) + SKY);
      }
    },
  );
  return table;
}
