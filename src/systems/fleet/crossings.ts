import type { EntityId } from 'bitecs';
import { FERRY_CUT } from '../../data/fleet/stations';
import { PHASE } from '../../data/road/travellers';
import type { Fleet, Station } from '../../ecs/fleet/state';
import { squareOf, type TripEnd } from '../../ecs/travel/party';
import { take } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { LOST_FOREST, REBIRTH_ROAD, YELLOW_SPRINGS } from '../../rules/fleet/postings';
import { squareAt } from '../../rules/squares';
import { onDuty } from './duty';
import { takeCounts } from './meters';
import { BRIDGE, callNumbers, FERRY, isCalled, join, waitingAt, waitOf } from './queues';
import { handOver, turnBack } from './trips';

const AFTER_THE_FERRYMAN = Math.round(100 * (1 - FERRY_CUT));
export const PAST_THE_BRIDGE = squareAt('rebirthRoad', null, 0);

/** The ferry costs a cut of the fee, so it has to be this many turns quicker to be worth taking. */
const FERRY_MARGIN = 1;

function takesFerry({ orders, stations: { bridge, ferry } }: Fleet, road: number): boolean {
  if (ferry.flow === 0 || road === REBIRTH_ROAD) return false;
  if (road === LOST_FOREST || orders.crossing === 'ferry') return true;
  return (
    orders.crossing === 'either' && waitingAt(bridge) > 0 && waitOf(bridge) > waitOf(ferry) + FERRY_MARGIN
  );
}

/** 轮回道 ends at the wheel, where nobody waits. The other roads end at the river, where a turn still owed is forgiven. */
function reachTheEnd(world: World, courier: EntityId): void {
  const { Traveller, Courier } = world.components;
  const { fleet } = world;
  Traveller.turns[courier] = 0;
  if (squareOf(world, courier).route === 'rebirthRoad') handOver(world, courier, 100);
  else if (takesFerry(fleet, Courier.road[courier])) join(world, courier, fleet.stations.ferry, FERRY);
  else join(world, courier, fleet.stations.bridge, BRIDGE);
}

export function endCouriersTrip(world: World, courier: EntityId, end: TripEnd): void {
  if (end === 'arrived') reachTheEnd(world, courier);
  else turnBack(world, courier, end === 'defeated');
}

/** A soul is delivered as its courier boards, unless it is bound for 轮回道. */
function board(world: World, station: Station, queue: number, aboard: number): void {
  const {
    Traveller,
    Courier: { road, line, ticket },
  } = world.components;
  const { work } = world.parties.fleet;
  callNumbers(station);
  for (let at = queue * work.room, end = take(work, queue); at < end; at++) {
    const courier = work.items[at];
    if (!isCalled(station, line[courier], ticket[courier])) continue;
    const ferried = aboard === PHASE.onFerry && road[courier] === YELLOW_SPRINGS;
    if (road[courier] !== REBIRTH_ROAD) handOver(world, courier, ferried ? AFTER_THE_FERRYMAN : 100);
    Traveller.phase[courier] = aboard;
  }
}

/** The crossing itself takes a turn. */
function disembark(world: World, aboard: number): void {
  const { phase, square, cargo } = world.components.Traveller;
  const { work } = world.parties.fleet;
  for (let at = aboard * work.room, end = take(work, aboard); at < end; at++) {
    const courier = work.items[at];
    phase[courier] = cargo[courier] > 0 ? PHASE.walking : PHASE.returning;
    if (cargo[courier] > 0) square[courier] = PAST_THE_BRIDGE;
  }
}

export const crossings = onDuty('crossings', (world) => {
  const { bridge, ferry } = world.fleet.stations;
  board(world, bridge, PHASE.atBridge, PHASE.onBridge);
  board(world, ferry, PHASE.atFerry, PHASE.onFerry);
  disembark(world, PHASE.onBridge);
  disembark(world, PHASE.onFerry);
  takeCounts(world);
});
