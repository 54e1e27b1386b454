/** Turns a place on a route into a point on the scroll. */
import { ROUTE_IDS, type LaneId, type RouteId } from '../../data/ids';
import { LANE_LENGTH, ROUTES } from '../../data/road/routes';
import { inFork, lanesOf, spotOf, type Spot } from '../../game';
import { ramp } from '../maths';
import { FIRST_COURSE } from './courses';
import type { Point } from './shapes';

export const TILE_SIZE = 48;
const STRIDE = 74;
/** Extra room where lanes part and where they meet. */
const FORK_GAP = 26;
const LANE_GAP = 64;
const LANE_ROWS: Record<LaneId, number> = { starlit: -2, official: -1, wild: 0, blood: 1, lotus: 2, void: 3 };
const LANE_BOW = [0.86, 1, 1.07, 1.07, 1, 0.86];

function distance(route: RouteId, place: number): number {
  const { forkAt = Infinity } = ROUTES[route];
  return place * STRIDE + FORK_GAP * (Number(place > forkAt) + Number(place > forkAt + LANE_LENGTH));
}

const SPINES: Record<RouteId, (place: number) => Point> = {
  yellowSprings: (place) => ({
    x: 560 + distance('yellowSprings', place),
    y:
      160 +
      24 * Math.sin(place * 0.42) * (1 - ramp(12, 17, place) + ramp(22, 25, place) - ramp(27, 30, place)),
  }),
  lostForest: (place) => ({
    x: 560 + distance('lostForest', place) - 110 * ramp(9.5, 15, place),
    y:
      138 +
      470 * Math.sin((Math.min(place - 10, 7) / 7) * (Math.PI / 2)) +
      14 * Math.sin(place * 0.9) * ramp(23, 26, place),
  }),
  rebirthRoad: (place) => ({
    x: 3570 + distance('rebirthRoad', place) * 1.04,
    y:
      164 +
      14 * Math.sin(place * 0.45) * (1 - ramp(16, 20, place) + ramp(27, 31, place)) +
      70 * (ramp(14, 21, place) - 0.7 * ramp(28, 38, place)),
  }),
  descent: (place) => FIRST_COURSE.points[place],
};

export function pointOf({ route, place, lane }: Spot): Point {
  const { x, y } = SPINES[spotOf(route, null, place).route](place);
  if (lane === null || !inFork(route, place)) return { x, y };
  const bow = LANE_BOW[place - (ROUTES[route].forkAt ?? 0) - 1];
  return { x, y: y + LANE_ROWS[lane] * LANE_GAP * bow };
}

/** The points of the places from `first` to `last`, by way of one lane. */
export function trail(route: RouteId, lane: LaneId | null, first = 0, last = ROUTES[route].length): Point[] {
  return Array.from({ length: last - first + 1 }, (_, index) =>
    pointOf({ route, place: first + index, lane }),
  );
}

export function keyOf({ route, place, lane }: Spot): string {
  return `${route}:${lane}:${place}`;
}

function spotsOf(route: RouteId): Spot[] {
  const places = Array.from({ length: ROUTES[route].length + 1 }, (_, place) => place);
  return places
    .filter((place) => spotOf(route, null, place).route === route)
    .flatMap((place) =>
      (inFork(route, place) ? lanesOf(route, Infinity) : [null]).map((lane) => ({ route, place, lane })),
    );
}

/** Every tile of the world, once. */
export const SPOTS: readonly Spot[] = ROUTE_IDS.flatMap(spotsOf);

const POINTS = SPOTS.map(pointOf);

export function nearRoad({ x, y }: Point, reach: number): boolean {
  return POINTS.some((point) => Math.abs(point.x - x) < reach + STRIDE / 4 && Math.abs(point.y - y) < reach);
}
