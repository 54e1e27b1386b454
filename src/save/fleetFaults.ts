import { STATION_IDS } from '../data/fleet/stations';
import { PHASE } from '../data/road/travellers';
import { MAX_AMOUNT } from '../data/ruler/growth';
import { courierCount, couriersOf } from '../ecs/fleet/couriers';
import { NOBODY } from '../ecs/travel/components';
import type { World } from '../ecs/world';
import { soulCount } from '../systems/fleet/census';

type Fault = [field: string, problem: string];

function courierFault(world: World): Fault | undefined {
  const {
    Traveller: { phase },
    Fighter: { step, next },
    Courier: { line, ticket },
  } = world.components;
  const { fleet } = world;
  const lines = STATION_IDS.flatMap((id) => [fleet.stations[id].ordinary, fleet.stations[id].express]);
  const waiting = lines.map(() => 0);
  for (const courier of couriersOf(world)) {
    const fighting = phase[courier] === PHASE.fighting;
    if (fighting !== (next[courier] !== NOBODY))
      return ['columns.enemies', 'only a courier in a fight has enemies, and it has some'];
    if (fighting !== step[courier] > 0) return ['columns.round', 'only a fight has rounds, and it has some'];
    if (phase[courier] < PHASE.atGate || phase[courier] > PHASE.atFerry) continue;
    const { issued, called } = lines[line[courier]];
    if (line[courier] >> 1 !== phase[courier] - PHASE.atGate || ((issued - ticket[courier]) | 0) < 0) {
      return ['columns.ticket', 'a courier holds a ticket that its queue never gave'];
    }
    if (((ticket[courier] - called) | 0) > 0) waiting[line[courier]]++;
  }
  const agree = lines.every(({ issued, called }, index) => ((issued - called) | 0) === waiting[index]);
  return agree ? undefined : ['stations', 'a queue’s length is not the number of couriers in it'];
}

/** What is wrong with a fleet whose every field is in range, if anything. */
export function fleetFault(world: World): Fault | undefined {
  const { mustered, orders } = world.fleet;
  const { spawned, delivered, lost, inTransit } = soulCount(world);
  if (mustered > courierCount(world)) return ['mustered', 'it is more than the couriers hired'];
  if (Object.values(orders.shares).reduce((sum, share) => sum + share) !== 100)
    return ['orders.shares', 'they do not add up to 100'];
  if (spawned !== Math.min(MAX_AMOUNT, delivered + lost + inTransit))
    return ['accounts', 'the souls do not add up'];
  return courierFault(world);
}
