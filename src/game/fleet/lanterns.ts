import { COURIER, PHASE } from '../../data/fleet/couriers';
import { STATION_IDS, type MethodId, type StationId } from '../../data/fleet/stations';
import type { WeatherId } from '../../data/fleet/weather';
import type { RoadId } from '../../data/ids';
import { MET, type Transport } from '../../ecs/fleet/components';
import { FIRST_COURIER } from '../../ecs/fleet/couriers';
import type { Station } from '../../ecs/fleet/state';
import type { World } from '../../ecs/world';
import { lanesOf, type DealtTile } from '../../rules/board';
import { placeOf, tileAfter } from '../../rules/fleet/tiles';
import { worksAt } from '../../systems/fleet/duty';
import { methodOf } from '../../systems/fleet/method';
import { waitingAt } from '../../systems/fleet/queues';
import { fleetDeal } from '../../systems/fleet/tables';

export { laneOf, placeOf, routeOf } from '../../rules/fleet/tiles';

export interface Queue {
  waiting: number;
  jammed: boolean;
  wraith: boolean;
}

/** What the picture needs of the fleet. The arrays are the live ones: read them afresh in every frame. */
export interface Lanterns {
  count: number;
  /** Courier n is the entity `first + n`, which indexes the columns. */
  first: number;
  columns: { readonly [Name in keyof Transport]: ArrayLike<number> };
  clock: number;
  working: boolean;
  /** The last ticket called, by the `line` column. */
  called: readonly number[];
  queues: Record<StationId, Queue>;
  method: MethodId;
  weather: WeatherId;
  night: boolean;
  guarded: readonly RoadId[];
}

export function queueAt(station: Station): Queue {
  return { waiting: waitingAt(station), jammed: station.jam !== null, wraith: station.wraithUntil !== null };
}

export function lanterns(world: World): Lanterns {
  const { clock, stations, terms, orders } = world.fleet;
  return {
    count: world.depot.count,
    first: FIRST_COURIER,
    columns: world.components.Transport,
    clock,
    working: worksAt(world, world.tick),
    called: STATION_IDS.flatMap((id) => [stations[id].ordinary.called, stations[id].express.called]),
    queues: {
      gate: queueAt(stations.gate),
      bridge: queueAt(stations.bridge),
      ferry: queueAt(stations.ferry),
    },
    method: methodOf(world).id,
    weather: terms.weather,
    night: world.story.trial?.kind === 'ghostNight',
    guarded: orders.guards,
  };
}

/** The place from which a courier on the road moved in its last turn, near enough to draw it by. */
export function cameFrom({ phase, tile, rolled, met }: Lanterns['columns'], entity: number): number {
  const walkedBack = phase[entity] === PHASE.returning && met[entity] === MET.nothing;
  return placeOf(tileAfter(tile[entity], walkedBack ? COURIER.homePace : -rolled[entity]));
}

/** The fleet's deal of this hour, which the board shows wherever the player is not walking. */
export function fleetBoard(world: World): DealtTile[] {
  return fleetDeal(world).filter(
    ({ route, lane }) => !lane || lanesOf(route, world.ruler.karma).includes(lane),
  );
}
