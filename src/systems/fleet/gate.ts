import { COURIER, PHASE } from '../../data/fleet/couriers';
import { RESERVE } from '../../data/fleet/orders';
import type { World } from '../../ecs/world';
import { isReserve, REBIRTH_ROAD, roadOfSeat, YELLOW_SPRINGS } from '../../rules/fleet/postings';
import { ROAD_LENGTHS } from '../../rules/fleet/tiles';
import { callNumbers, GATE, isCalled, join } from './queues';
import { setOut } from './trips';

/** A courier at home learns its road and queues for a soul, unless it is being kept in reserve. */
function report(world: World, courier: number): void {
  const { seat, phase, errand } = world.components.Transport;
  const { orders, terms, stations } = world.fleet;
  if (orders.reserve > 0 && !terms.surge && isReserve(seat[courier], orders.reserve))
    phase[courier] = PHASE.reserve;
  else {
    errand[courier] = roadOfSeat(seat[courier], orders.shares);
    join(world, courier, stations.gate, GATE);
  }
}

/** Couriers walk back along the road that they came by, and report at the gate. */
export function walkHome(world: World): void {
  const { route, place, from } = world.components.Transport;
  const { items, size } = world.depot.byPhase[PHASE.returning];
  for (let at = 0; at < size; at++) {
    const courier = items[at];
    if (place[courier] === 0 && route[courier] === REBIRTH_ROAD) {
      route[courier] = YELLOW_SPRINGS;
      from[courier] = place[courier] = ROAD_LENGTHS[YELLOW_SPRINGS];
    }
    const reached = Math.max(0, place[courier] - COURIER.homePace);
    place[courier] = reached;
    if (reached === 0 && route[courier] !== REBIRTH_ROAD) report(world, courier);
  }
  world.fleet.turns.total += size;
}

/** Hands a soul to each courier whose number has been called. */
export function openGate(world: World): void {
  const { seat, line, ticket } = world.components.Transport;
  const { orders, stations } = world.fleet;
  const home = world.depot.byPhase[PHASE.reserve];
  for (let at = 0; at < home.size; at++) report(world, home.items[at]);

  callNumbers(stations.gate);
  const { items, size } = world.depot.byPhase[PHASE.atGate];
  for (let at = 0; at < size; at++) {
    const courier = items[at];
    if (!isCalled(stations.gate, line[courier], ticket[courier])) continue;
    setOut(
      world,
      courier,
      world.fleet.terms.surge && isReserve(seat[courier], orders.reserve) ? RESERVE.cargo : 1,
    );
  }
}
