import { PHASE } from '../data/fleet/couriers';
import { STATION_IDS } from '../data/fleet/stations';
import { GHOST_IDS } from '../data/ids';
import { FIRST_COURIER } from '../ecs/fleet/couriers';
import { MAX_AMOUNT } from '../data/ruler/growth';
import type { World } from '../ecs/world';
import { roundsAgainst } from '../rules/fleet/rounds';
import { TILES } from '../rules/fleet/tiles';
import { soulCount } from '../systems/fleet/census';

type Fault = [field: string, problem: string];

const ON_THE_ROAD = new Set(TILES);
const STANCES = GHOST_IDS.map((ghost) => roundsAgainst(ghost).length);

function courierFault({ depot, components, fleet }: World): Fault | undefined {
  const { phase, tile, foe, stance, line, ticket } = components.Transport;
  const lines = STATION_IDS.flatMap((id) => [fleet.stations[id].ordinary, fleet.stations[id].express]);
  const waiting = lines.map(() => 0);
  for (let courier = FIRST_COURIER; courier < FIRST_COURIER + depot.count; courier++) {
    if (!ON_THE_ROAD.has(tile[courier])) return ['columns.tile', 'a courier is off the road'];
    if (stance[courier] >= STANCES[foe[courier]]) return ['columns.stance', 'a ghost has no such act'];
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
  if (mustered > world.depot.count) return ['mustered', 'it is more than the couriers hired'];
  if (Object.values(orders.shares).reduce((sum, share) => sum + share) !== 100)
    return ['orders.shares', 'they do not add up to 100'];
  if (spawned !== Math.min(MAX_AMOUNT, delivered + lost + inTransit))
    return ['accounts', 'the souls do not add up'];
  return courierFault(world);
}
