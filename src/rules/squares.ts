import { LANE_IDS, ROUTE_IDS, type LaneId, type RouteId } from '../data/ids';
import { LANES, ROUTES, type LaneDef, type RouteDef } from '../data/road/routes';
import { dealRoute, lanesOf, spotOf, type Spot } from './board';

/*
 * A traveller's whereabouts are one number, an index into SQUARES. A square says more than a spot does: it also
 * holds the ways chosen so far, so a traveller who is pushed back over a fork keeps its lane.
 */

/** A way out of a junction: a route at the turn-off, a lane at a fork. */
export type Way = RouteId | LaneId;

/** The ways that a traveller has chosen. */
export interface Course {
  route: RouteId;
  lane: LaneId | null;
  /** False while the turn-off into 迷魂林 is still to be decided. */
  pastTurnOff: boolean;
}

/** Squares that share their odds, ghosts and loot. A branch's first squares lie on its parent route, which `liesOn` names. */
export interface Stretch {
  index: number;
  route: RouteId;
  liesOn: RouteId;
  lane: LaneId | null;
  routeDef: RouteDef;
  liesOnDef: RouteDef;
}

export interface Square extends Course {
  index: number;
  place: number;
  /** The lane that was chosen, whether or not this square lies in it. */
  laneDef: LaneDef | null;
  spot: Spot;
  /** An index into SPOTS, or -1 where a lane would first have to be chosen. */
  spotIndex: number;
  stretch: Stretch;
  /** The tiles left to the end of the route, and how many can be walked before a way must be chosen. */
  toEnd: number;
  toJunction: number;
}

export const BRANCH = 'lostForest';
export const TURN_OFF = ROUTES[BRANCH].branch!;
/** Further than any roll goes. */
const NO_JUNCTION = 1 << 20;

export function isLane(way: Way): way is LaneId {
  return way in LANES;
}

export function sameSpot(a: Spot, b: Spot): boolean {
  return a.place === b.place && a.lane === b.lane && a.route === b.route;
}

/** Everywhere that a tile can lie. */
export const SPOTS: readonly Spot[] = ROUTE_IDS.flatMap((route) =>
  dealRoute(route, lanesOf(route, Infinity), () => 0).map(({ lane, place }) => ({ route, lane, place })),
);

/** By route, then by lane, then by place. */
const SPOT_INDICES = new Map(
  ROUTE_IDS.map((route) => [
    route,
    new Map(
      [null, ...LANE_IDS].map((lane) => [
        lane,
        Array.from({ length: ROUTES[route].length + 1 }, (_, place) =>
          SPOTS.findIndex((each) => sameSpot(each, { route, lane, place })),
        ),
      ]),
    ),
  ]),
);

/** -1 where no tile can lie. */
export function spotIndexOf({ route, lane, place }: Spot): number {
  return SPOT_INDICES.get(route)!.get(lane)![place] ?? -1;
}

const COURSES: readonly Course[] = [
  ...ROUTE_IDS.flatMap((route) =>
    [null, ...lanesOf(route, Infinity)].map((lane) => ({ route, lane, pastTurnOff: true })),
  ),
  { route: TURN_OFF.from, lane: null, pastTurnOff: false },
];

const stretches: Stretch[] = [];

function stretchOf(route: RouteId, { route: liesOn, lane }: Spot): Stretch {
  const known = stretches.find(
    (each) => each.route === route && each.liesOn === liesOn && each.lane === lane,
  );
  return (
    known ??
    stretches[
      stretches.push({
        index: stretches.length,
        route,
        liesOn,
        lane,
        routeDef: ROUTES[route],
        liesOnDef: ROUTES[liesOn],
      }) - 1
    ]
  );
}

/** Each course's squares are in a row, so walking is adding. */
export const SQUARES: readonly Square[] = COURSES.flatMap((course) =>
  Array.from({ length: ROUTES[course.route].length + 1 }, (_, place) => ({ course, place })),
).map(({ course: { route, lane, pastTurnOff }, place }, index) => {
  const spot = spotOf(route, lane, place);
  const junction = pastTurnOff
    ? ((lane === null ? ROUTES[route].forkAt : undefined) ?? NO_JUNCTION)
    : TURN_OFF.at;
  return {
    index,
    route,
    lane,
    pastTurnOff,
    place,
    laneDef: lane && LANES[lane],
    spot,
    spotIndex: spotIndexOf(spot),
    stretch: stretchOf(route, spot),
    toEnd: ROUTES[route].length - place,
    toJunction: junction - place,
  };
});

export const STRETCHES: readonly Stretch[] = stretches;

const tabulate = (field: (square: Square) => number): Int32Array => Int32Array.from(SQUARES, field);

/** The fields that every move reads, as columns: these stay in the processor's cache, and the objects do not. */
export const SQUARE = {
  place: tabulate(({ place }) => place),
  toEnd: tabulate(({ toEnd }) => toEnd),
  toJunction: tabulate(({ toJunction }) => toJunction),
  furthest: tabulate(({ toEnd, toJunction }) => Math.min(toEnd, toJunction)),
  spot: tabulate(({ spotIndex }) => spotIndex),
  stretch: tabulate(({ stretch }) => stretch.index),
  /** One more than an index into LANE_IDS, or 0 outside the lanes. */
  lane: tabulate(({ spot }) => (spot.lane ? LANE_IDS.indexOf(spot.lane) + 1 : 0)),
};

const STARTS = SQUARES.filter(({ place }) => place === 0);

/** -1 where there is no such course, or it has no such place. */
export function squareAt(route: RouteId, lane: LaneId | null, place: number, pastTurnOff = true): number {
  const start = STARTS.find(
    (each) => each.route === route && each.lane === lane && each.pastTurnOff === pastTurnOff,
  );
  return start && place <= start.toEnd ? start.index + place : -1;
}

/** For each square, the same place along each way out of its next junction. */
const TURNINGS = SQUARES.map(({ route, lane, pastTurnOff, place }): ReadonlyMap<Way, number> => {
  if (!pastTurnOff)
    return new Map(([TURN_OFF.from, BRANCH] as const).map((way) => [way, squareAt(way, null, place)]));
  return new Map((lane ? [] : lanesOf(route, Infinity)).map((way) => [way, squareAt(route, way, place)]));
});

/** The same place, once a way has been chosen. */
export function along(square: number, way: Way): number {
  return TURNINGS[square].get(way)!;
}

/** Overshooting arrives, nothing pushes a traveller behind the start, and no move goes by an undecided junction. */
export function squareAfter(square: number, tiles: number): number {
  return (
    square + (tiles < 0 ? Math.max(tiles, -SQUARE.place[square]) : Math.min(tiles, SQUARE.furthest[square]))
  );
}
