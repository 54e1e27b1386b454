import type { LaneId, RouteId } from '../../data/ids';
import { LANES, ROUTES } from '../../data/road/routes';
import type { TallyId } from '../../data/vocabulary';
import type { Run } from '../../ecs/road/state';
import { tileAt } from '../../ecs/road/tiles';
import type { World } from '../../ecs/world';
import { lanesOf, placeAfter, spotOf, type Spot } from '../../rules/board';
import { figure } from '../figures';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';
import { burnIncense } from './incense';
import { runOf } from './situation';

/** A way out of a junction: a route at the turn-off, a lane at a fork. */
export type Way = RouteId | LaneId;

const BRANCH = 'lostForest';
const TURN_OFF = ROUTES[BRANCH].branch!;
const LANE_TALLIES: Partial<Record<LaneId, TallyId>> = {
  official: 'officialLanes',
  wild: 'wildLanes',
  blood: 'bloodLanes',
};

export function isLane(way: Way): way is LaneId {
  return way in LANES;
}

/** The next junction that has not been decided, and its ways. Only ways that were dealt are open. */
export function nextJunction(world: World, run: Run = runOf(world)): { at: number; ways: Way[] } | undefined {
  if (!run.pastTurnOff) return { at: TURN_OFF.at, ways: [TURN_OFF.from, BRANCH] };
  const { forkAt } = ROUTES[run.route];
  if (forkAt === undefined || run.lane) return undefined;
  const dealt = (lane: LaneId): boolean =>
    tileAt(world, { route: run.route, lane, place: forkAt + 1 }) !== undefined;
  return { at: forkAt, ways: lanesOf(run.route, Infinity).filter(dealt) };
}

/** The run as it would be after choosing a way. */
export function along(run: Run, way: Way): Run {
  return isLane(way) ? { ...run, lane: way } : { ...run, route: way, pastTurnOff: true };
}

/** A turn spent waiting restores stamina like any other. */
export function tollStamina(world: World, way: Way): number {
  return isLane(way) ? Math.max(0, LANES[way].toll) * figure(world, 'turnStamina') : 0;
}

export function takeWay(world: World, way: Way): void {
  Object.assign(runOf(world), along(runOf(world), way));
  world.emit({ type: 'wayTaken', way });
  if (!isLane(way)) return;
  addTally(world, LANE_TALLIES[way] ?? 'hiddenLanes');
  burnIncense(world, LANES[way].toll);
  gain(world, 'stamina', tollStamina(world, way), 'events');
}

export function spotAhead(run: Run, tiles: number): Spot {
  return spotOf(run.route, run.lane, placeAfter(run.place, tiles, ROUTES[run.route].length));
}

/** Moves the escort, and nothing more. A forced move stops at a junction, since only the player chooses a way. */
export function walk(world: World, tiles: number, forced: boolean): void {
  const run = runOf(world);
  const to = Math.min(spotAhead(run, tiles).place, nextJunction(world)?.at ?? Infinity);
  const path = Array.from({ length: Math.abs(to - run.place) }, (_, index) =>
    spotAhead(run, Math.sign(tiles) * (index + 1)),
  );
  run.place = to;
  world.emit({ type: 'walked', path, forced });
}
