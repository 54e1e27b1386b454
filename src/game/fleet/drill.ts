import { PHASE } from '../../data/fleet/couriers';
import { STATION_IDS, type StationId } from '../../data/fleet/stations';
import type { BuildingId } from '../../data/ids';
import { FIRST_COURIER, makeRoom, spawnCouriers } from '../../ecs/fleet/couriers';
import type { Drill } from '../../ecs/fleet/depot';
import { setLevel } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { roadOfSeat } from '../../rules/fleet/postings';
import { ROAD_LENGTHS, routeOf } from '../../rules/fleet/tiles';
import { overRoads } from '../../systems/fleet/census';
import { waitingAt } from '../../systems/fleet/queues';
import { renewTerms } from '../../systems/fleet/terms';
import { drawFor, setOut } from '../../systems/fleet/trips';
import { react } from '../../systems/schedule';
import { newWorld } from '../newWorld';
import { sessionOf, type Session } from '../session';

export type { Drill };
export { soulCount, type SoulCount } from '../../systems/fleet/census';

/** A game that exists for its fleet alone. It has the same systems as any other, and no limit on couriers. */
export interface DrillSession extends Session {
  /** Adds couriers, already on their way. `eventual` is the size to make room for at once. */
  enlist(count: number, eventual: number): void;
}

const REALM: Partial<Record<BuildingId, number>> = {
  yanwangHall: 9,
  ghostGate: 3,
  naiheBridge: 9,
  wangchuanRiver: 9,
};

/** About this share of a free-flowing fleet is on its way home at any time. */
const HOMEWARD = 0.28;

/** Spreads a new courier along its round trip, so that a drill looks at once as it will go on. */
function scatter(world: World, seat: number): void {
  const { stream, phase, errand, tile, turnedAt, setOutAt } = world.components.Transport;
  const courier = FIRST_COURIER + seat;
  errand[courier] = roadOfSeat(seat, world.fleet.orders.shares);
  if (drawFor(stream, courier) < HOMEWARD) phase[courier] = PHASE.returning;
  else setOut(world, courier, 1);
  tile[courier] += drawFor(stream, courier) * ROAD_LENGTHS[routeOf(tile[courier])];
  setOutAt[courier] = 0;
  turnedAt[courier] = world.fleet.clock;
}

export function newDrill(seed: number, drill: Drill): DrillSession {
  const world = newWorld({ name: 'Lab', seed });
  world.depot.drill = drill;
  for (const [building, level] of Object.entries(REALM)) setLevel(world, building as BuildingId, level);
  world.fleet.orders.shares = { yellowSprings: 65, lostForest: 25, rebirthRoad: 10 };
  react(world);
  world.outbox.length = 0;
  return {
    ...sessionOf(world),
    enlist(count, eventual): void {
      const first = world.depot.count;
      makeRoom(world, eventual);
      spawnCouriers(world, count);
      renewTerms(world);
      for (let seat = first; seat < first + count; seat++) scatter(world, seat);
    },
  };
}

export interface DrillCounts {
  tick: number;
  transports: number;
  turns: number;
  events: number;
  fights: number;
  deliveries: number;
  losses: number;
  queues: Record<StationId, number>;
}

/** Lifetime counts. It reads no column, so it costs the same for any fleet. */
export function drillCounts({ fleet, depot, tick }: World): DrillCounts {
  return {
    tick,
    transports: depot.count,
    turns: fleet.turns.total,
    events: fleet.events.total,
    fights: fleet.fights.total,
    deliveries: overRoads(fleet, 'delivered', 'total'),
    losses: overRoads(fleet, 'lost', 'total'),
    queues: Object.fromEntries(STATION_IDS.map((id) => [id, waitingAt(fleet.stations[id])])) as Record<
      StationId,
      number
    >,
  };
}

/** Deliveries by the turns that they took. */
export function tripSpread(world: World): number[] {
  return [...world.depot.trips];
}
