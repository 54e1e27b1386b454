import { COURIER, COURIER_FIGURES, PHASE, TURN_TICKS } from '../../data/fleet/couriers';
import { COURIER_LANES, GUARDS, LANE_WHIM } from '../../data/fleet/orders';
import { ROAD_IDS, type RoadId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import { MET } from '../../ecs/fleet/components';
import { LONGEST_TRIP } from '../../ecs/fleet/depot';
import type { Orders } from '../../ecs/fleet/state';
import type { World } from '../../ecs/world';
import { atLevel } from '../../rules/fleet/capacity';
import { LOST_FOREST, REBIRTH_ROAD, YELLOW_SPRINGS } from '../../rules/fleet/postings';
import { tileAt } from '../../rules/fleet/tiles';
import { stepStream, unitOf } from '../../rules/random';

/* How a courier's trip begins and ends. Every soul is counted in here and counted out here. */

const SOUL_FEES = ROAD_IDS.map((road) => COURIER.fee * ROUTES[road].worth);
const MOST_LOOT = 0xffff;

/** Trips are timed in rounds, on a dial of this many. */
const DIAL = 0x8000;

/** The round under way, from 1 to DIAL. */
function stampOf(world: World): number {
  return 1 + ((world.fleet.clock / TURN_TICKS) & (DIAL - 1));
}

/** The next number in [0, 1) of a courier's own stream. */
export function drawFor(stream: Int32Array, courier: number): number {
  return unitOf((stream[courier] = stepStream(stream[courier])));
}

function laneOrder({ lanes }: Orders, route: number): Orders['lanes'][RoadId] {
  if (route === YELLOW_SPRINGS) return lanes.yellowSprings;
  return route === LOST_FOREST ? lanes.lostForest : lanes.rebirthRoad;
}

/** Puts a courier at the start of a road, bound for the lane that the orders or its whim name. */
export function takeRoad(world: World, courier: number, road: number): void {
  const { stream, phase, tile } = world.components.Transport;
  const order = laneOrder(world.fleet.orders, road);
  const whim = drawFor(stream, courier);
  const fancied = Number(whim >= LANE_WHIM[0]) + Number(whim >= LANE_WHIM[0] + LANE_WHIM[1]);
  tile[courier] = tileAt(road, order === 'any' ? fancied : COURIER_LANES.indexOf(order), 0);
  phase[courier] = PHASE.walking;
}

export function setOut(world: World, courier: number, souls: number): void {
  const { errand, cargo, health, setOutAt } = world.components.Transport;
  cargo[courier] = souls;
  health[courier] = atLevel(COURIER_FIGURES, world.fleet.terms.gateLevel).health;
  setOutAt[courier] = stampOf(world);
  world.fleet.accounts[errand[courier]].spawned.total += souls;
  takeRoad(world, courier, errand[courier] === REBIRTH_ROAD ? YELLOW_SPRINGS : errand[courier]);
}

export function findLoot(loot: Uint16Array, courier: number, coins: number): void {
  loot[courier] = Math.max(0, Math.min(MOST_LOOT, loot[courier] + coins));
}

/** Pays in the fee for the cargo and the loot, and turns the courier for home. `percent` is what the ferry leaves. */
function endTrip(world: World, courier: number, percent: number): void {
  const { phase, errand, cargo, loot, boost, delay } = world.components.Transport;
  const { accounts, terms, orders } = world.fleet;
  const road = errand[courier];
  const guarded = orders.guards.length > 0 && orders.guards.includes(ROAD_IDS[road]);
  const fees = (cargo[courier] * SOUL_FEES[road] * percent * (guarded ? 1 - GUARDS.cut : 1)) / 100;
  accounts[road].coins.total += (fees + loot[courier] * COURIER.windfall) * terms.fee;
  cargo[courier] = loot[courier] = boost[courier] = delay[courier] = 0;
  phase[courier] = PHASE.returning;
}

export function deliver(world: World, courier: number, percent: number): void {
  const { errand, cargo, met, setOutAt } = world.components.Transport;
  world.fleet.accounts[errand[courier]].delivered.total += cargo[courier];
  if (setOutAt[courier] > 0)
    world.depot.trips[Math.min(LONGEST_TRIP, (stampOf(world) - setOutAt[courier]) & (DIAL - 1))]++;
  met[courier] = MET.delivery;
  endTrip(world, courier, percent);
}

export function gainSoul(world: World, courier: number): void {
  const { errand, cargo } = world.components.Transport;
  if (cargo[courier] >= COURIER.mostCargo) return;
  cargo[courier]++;
  world.fleet.accounts[errand[courier]].spawned.total++;
}

/** A courier whose last soul is gone turns back with its loot. */
export function loseSouls(world: World, courier: number, souls: number): void {
  const { errand, cargo } = world.components.Transport;
  const lost = Math.min(souls, cargo[courier]);
  world.fleet.accounts[errand[courier]].lost.total += lost;
  cargo[courier] -= lost;
  if (cargo[courier] === 0) endTrip(world, courier, 0);
}
