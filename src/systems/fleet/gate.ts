import { PHASE } from '../../data/fleet/couriers';
import { RESERVE } from '../../data/fleet/orders';
import { FIRST_COURIER } from '../../ecs/fleet/couriers';
import { sizeOf } from '../../ecs/fleet/worklists';
import type { World } from '../../ecs/world';
import { isReserve, roadOfSeat } from '../../rules/fleet/postings';
import { HOME, stepHome } from '../../rules/fleet/tiles';
import { callNumbers, GATE, isCalled, join } from './queues';
import { setOut } from './trips';

/** Couriers walk back along the road that they came by. Those who get home are left to the gate. */
export function walkHome({ components, depot, fleet }: World): void {
  const { tile } = components.Transport;
  const { items, ends, room } = depot.work;
  let home = ends[PHASE.reserve];
  for (let at = PHASE.returning * room, end = ends[PHASE.returning]; at < end; at++) {
    const courier = items[at];
    // Written for everyone and kept for those at home, which takes no branch.
    items[home] = courier;
    home += Number((tile[courier] = stepHome(tile[courier])) === HOME);
  }
  ends[PHASE.reserve] = home;
  fleet.turns.total += sizeOf(depot.work, PHASE.returning);
}

/** A courier at home learns its road and queues for a soul, unless it is being kept in reserve. */
function report(world: World): void {
  const { phase, errand } = world.components.Transport;
  const { items, ends, room } = world.depot.work;
  const { orders, terms, stations } = world.fleet;
  const held = terms.surge ? 0 : orders.reserve;
  for (let at = PHASE.reserve * room, end = ends[PHASE.reserve]; at < end; at++) {
    const courier = items[at];
    if (held > 0 && isReserve(courier - FIRST_COURIER, held)) phase[courier] = PHASE.reserve;
    else {
      errand[courier] = roadOfSeat(courier - FIRST_COURIER, orders.shares);
      join(world, courier, stations.gate, GATE);
    }
  }
}

/** Hands a soul to each courier whose number has been called. */
export function openGate(world: World): void {
  const { line, ticket } = world.components.Transport;
  const { items, ends, room } = world.depot.work;
  const { orders, terms, stations } = world.fleet;
  report(world);
  callNumbers(stations.gate);
  for (let at = PHASE.atGate * room, end = ends[PHASE.atGate]; at < end; at++) {
    const courier = items[at];
    if (!isCalled(stations.gate, line[courier], ticket[courier])) continue;
    setOut(
      world,
      courier,
      terms.surge && isReserve(courier - FIRST_COURIER, orders.reserve) ? RESERVE.cargo : 1,
    );
  }
}
