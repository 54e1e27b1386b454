import type { EntityId } from 'bitecs';
import { COURIER, TURN_TICKS } from '../../data/fleet/couriers';
import { GUARDS } from '../../data/fleet/orders';
import { ROAD_IDS } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import { PHASE, TRAVELLERS } from '../../data/road/travellers';
import { LONGEST_TRIP } from '../../ecs/fleet/cache';
import { MET } from '../../ecs/travel/components';
import { clearTrail } from '../../ecs/travel/trail';
import type { World } from '../../ecs/world';
import { defeatForfeit } from '../../rules/fees';
import { factorOf } from '../../rules/pieces/count';
import { BRANCH, squareAt, TURN_OFF } from '../../rules/squares';
import { beginTrip } from '../travel/trips';
import { fire } from '../triggers';

/* How a courier's trip begins and ends. */

const SOUL_FEES = ROAD_IDS.map((road) => COURIER.fee * ROUTES[road].worth);

/** By the road that a courier is posted to. Only one that is bound for the forest is asked at the turn-off. */
const STARTS = ROAD_IDS.map((road) => squareAt(TURN_OFF.from, null, 0, road !== BRANCH));

/** Trips are timed in rounds, on a dial of this many. */
const DIAL = 0x8000;

/** The round under way, from 1 to DIAL. */
function stampOf(world: World): number {
  return 1 + ((world.fleet.clock / TURN_TICKS) & (DIAL - 1));
}

export function setOut(world: World, courier: EntityId, souls: number): void {
  const { Traveller, Courier } = world.components;
  Traveller.cargo[courier] = souls;
  Courier.setOutAt[courier] = stampOf(world);
  world.fleet.accounts[Courier.road[courier]].spawned.total += souls;
  beginTrip(world, world.parties.fleet, courier, STARTS[Courier.road[courier]]);
  fire(world, world.parties.fleet, courier, world.parties.fleet.kit.hooks.setOut);
}

/** Pays in what a courier's cargo, count and loot come to. `percent` is what is left of the fee. To return the sum would box it. */
export function payIn(world: World, courier: EntityId, percent: number): void {
  const {
    Traveller: { cargo, loot, base, mult },
    Courier,
  } = world.components;
  const { accounts, briefing, orders } = world.fleet;
  const road = Courier.road[courier];
  const guarded = orders.guards.length > 0 && orders.guards.includes(ROAD_IDS[road]);
  const fees = (cargo[courier] * SOUL_FEES[road] * percent * (guarded ? 1 - GUARDS.cut : 1)) / 100;
  accounts[road].coins.total +=
    (fees * factorOf(base[courier]) * factorOf(mult[courier]) +
      loot[courier] * TRAVELLERS.courier.lootShare) *
    briefing.fee;
}

/** Pays, and turns the courier for home. */
function endTrip(world: World, courier: EntityId, percent: number): void {
  const { phase, cargo, loot } = world.components.Traveller;
  payIn(world, courier, percent);
  clearTrail(world.components, courier);
  cargo[courier] = loot[courier] = 0;
  phase[courier] = PHASE.returning;
}

export function handOver(world: World, courier: EntityId, percent: number): void {
  const {
    Traveller,
    Courier: { road, setOutAt },
  } = world.components;
  const party = world.parties.fleet;
  fire(world, party, courier, party.kit.hooks.deliver, road[courier]);
  world.fleet.accounts[road[courier]].delivered.total += Traveller.cargo[courier];
  if (setOutAt[courier] > 0)
    world.fleetCache.trips[Math.min(LONGEST_TRIP, (stampOf(world) - setOutAt[courier]) & (DIAL - 1))]++;
  Traveller.met[courier] = MET.delivery;
  endTrip(world, courier, percent);
}

/** A courier who is defeated, or whose last soul is gone, goes home with what loot is left to it. */
export function turnBack(world: World, courier: EntityId, defeated: boolean): void {
  const {
    Traveller: { cargo, loot },
    Courier,
  } = world.components;
  if (defeated) loot[courier] -= defeatForfeit(loot[courier]);
  world.fleet.accounts[Courier.road[courier]].lost.total += cargo[courier];
  endTrip(world, courier, 0);
}
