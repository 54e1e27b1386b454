import { PHASE } from '../../data/fleet/couriers';
import { FERRY_CUT } from '../../data/fleet/stations';
import type { Fleet, Station } from '../../ecs/fleet/state';
import { LANDED, sizeOf } from '../../ecs/fleet/worklists';
import type { World } from '../../ecs/world';
import { LOST_FOREST, REBIRTH_ROAD, YELLOW_SPRINGS } from '../../rules/fleet/postings';
import { LANDING, routeOf } from '../../rules/fleet/tiles';
import { BRIDGE, callNumbers, FERRY, isCalled, join, waitingAt, waitOf } from './queues';
import { deliver, takeRoad } from './trips';

const ARRIVED = LANDED + LANDING.end;
const AFTER_THE_FERRYMAN = Math.round(100 * (1 - FERRY_CUT));

/** The ferry costs a cut of the fee, so it has to be this many turns quicker to be worth taking. */
const FERRY_MARGIN = 1;

function takesFerry({ orders, stations: { bridge, ferry } }: Fleet, errand: number): boolean {
  if (ferry.flow === 0 || errand === REBIRTH_ROAD) return false;
  if (errand === LOST_FOREST || orders.crossing === 'ferry') return true;
  return (
    orders.crossing === 'either' && waitingAt(bridge) > 0 && waitOf(bridge) > waitOf(ferry) + FERRY_MARGIN
  );
}

/** 轮回道 ends at the wheel, where nobody waits. The other roads end at the river. */
function arrive(world: World): void {
  const { errand, tile, delay } = world.components.Transport;
  const { fleet } = world;
  const { items, ends, room } = world.depot.work;
  for (let at = ARRIVED * room, end = ends[ARRIVED]; at < end; at++) {
    const courier = items[at];
    delay[courier] = 0;
    if (routeOf(tile[courier]) === REBIRTH_ROAD) deliver(world, courier, 100);
    else if (takesFerry(fleet, errand[courier])) join(world, courier, fleet.stations.ferry, FERRY);
    else join(world, courier, fleet.stations.bridge, BRIDGE);
  }
}

/** A soul is delivered as its courier boards, unless it is bound for 轮回道. */
function board(world: World, station: Station, queue: number, aboard: number): void {
  const { phase, errand, line, ticket } = world.components.Transport;
  const { items, ends, room } = world.depot.work;
  callNumbers(station);
  for (let at = queue * room, end = ends[queue]; at < end; at++) {
    const courier = items[at];
    if (!isCalled(station, line[courier], ticket[courier])) continue;
    const road = errand[courier];
    if (road !== REBIRTH_ROAD)
      deliver(world, courier, aboard === PHASE.onFerry && road === YELLOW_SPRINGS ? AFTER_THE_FERRYMAN : 100);
    phase[courier] = aboard;
  }
}

/** The crossing itself takes a turn. */
function land(world: World, aboard: number): void {
  const { phase, cargo } = world.components.Transport;
  const { items, ends, room } = world.depot.work;
  for (let at = aboard * room, end = ends[aboard]; at < end; at++) {
    const courier = items[at];
    if (cargo[courier] > 0) takeRoad(world, courier, REBIRTH_ROAD);
    else phase[courier] = PHASE.returning;
  }
  world.fleet.turns.total += sizeOf(world.depot.work, aboard);
}

export function crossRiver(world: World): void {
  const { bridge, ferry } = world.fleet.stations;
  arrive(world);
  board(world, bridge, PHASE.atBridge, PHASE.onBridge);
  board(world, ferry, PHASE.atFerry, PHASE.onFerry);
  land(world, PHASE.onBridge);
  land(world, PHASE.onFerry);
}
