import { RESERVE } from '../../data/fleet/orders';
import { PHASE } from '../../data/road/travellers';
import { LIST, take } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { HOME, STEP_HOME } from '../../rules/fleet/homeward';
import { isReserve, roadOfSeat } from '../../rules/fleet/postings';
import { onDuty } from './duty';
import { callNumbers, GATE, isCalled, join } from './queues';
import { setOut } from './trips';

/** Couriers walk back along the road that they came by. Those who get home are left to the gate. */
export const homeward = onDuty('return', (world) => {
  const { square } = world.components.Traveller;
  const { work } = world.parties.fleet;
  const { items, ends } = work;
  let home = ends[LIST.reserve];
  for (let at = LIST.returning * work.room, end = take(work, LIST.returning); at < end; at++) {
    const courier = items[at];
    // Written for everyone and kept for those at home, which takes no branch.
    items[home] = courier;
    home += Number((square[courier] = STEP_HOME[square[courier]]) === HOME);
  }
  ends[LIST.reserve] = home;
});

/** A courier at home learns its road and queues for a soul, unless it is being kept in reserve. */
function report(world: World): void {
  const {
    Traveller,
    Courier: { road, percentile },
  } = world.components;
  const { work } = world.parties.fleet;
  const { orders, briefing, stations } = world.fleet;
  const held = briefing.surge ? 0 : orders.reserve;
  for (let at = LIST.reserve * work.room, end = take(work, LIST.reserve); at < end; at++) {
    const courier = work.items[at];
    if (held > 0 && isReserve(percentile[courier], held)) Traveller.phase[courier] = PHASE.reserve;
    else {
      road[courier] = roadOfSeat(percentile[courier], orders.shares);
      join(world, courier, stations.gate, GATE);
    }
  }
}

/** Hands a soul to each courier whose number has been called. */
export const gate = onDuty('gate', (world) => {
  const { line, ticket, percentile } = world.components.Courier;
  const { work } = world.parties.fleet;
  const { orders, briefing, stations } = world.fleet;
  report(world);
  callNumbers(stations.gate);
  for (let at = LIST.atGate * work.room, end = take(work, LIST.atGate); at < end; at++) {
    const courier = work.items[at];
    if (!isCalled(stations.gate, line[courier], ticket[courier])) continue;
    setOut(
      world,
      courier,
      briefing.surge && isReserve(percentile[courier], orders.reserve) ? RESERVE.cargo : 1,
    );
  }
});
