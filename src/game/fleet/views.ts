import { HIRING, HIRING_NEEDS } from '../../data/fleet/couriers';
import { ORDER_METHODS, type OrderId } from '../../data/fleet/orders';
import { STATION_IDS, type MethodId, type StationId } from '../../data/fleet/stations';
import { FORECAST, type WeatherId } from '../../data/fleet/weather';
import { ROAD_IDS, type RoadId } from '../../data/ids';
import { TICKS_PER_MINUTE } from '../../data/time';
import type { Orders } from '../../ecs/fleet/state';
import type { World } from '../../ecs/world';
import { hirable, hiringCost } from '../../rules/fleet/capacity';
import { overRoads } from '../../systems/fleet/census';
import { shiftEnd, worksAt } from '../../systems/fleet/duty';
import { capacity } from '../../systems/fleet/hiring';
import { bottleneck } from '../../systems/fleet/jams';
import { methodOf } from '../../systems/fleet/method';
import { flowOf } from '../../systems/fleet/queues';
import { builtFlow, stationLevel, weatherOn } from '../../systems/fleet/terms';
import { meets } from '../../systems/needs';
import { choice, type Choice } from '../choice';
import type { Refusal } from '../refusal';
import { queueAt, type Queue } from './lanterns';
import { orderLock, roadLock } from './orders';
import { remedyFor, type Remedy } from './remedy';

/* Every rate here is per game minute, which is a real second at the standard pace. */

export interface StationView extends Queue {
  id: StationId;
  level: number;
  /** What it could pass just now, and what it has been passing. */
  flow: number;
  passing: number;
}

export interface FlowView {
  couriers: number;
  resting: boolean;
  stations: StationView[];
  deliveries: number;
  losses: number;
  coins: number;
  /** Null where the couriers themselves are the limit. */
  bottleneck: StationId | null;
  remedy: Remedy;
}

export function fleetOpen(world: World): boolean {
  return meets(world, HIRING_NEEDS);
}

export function flowView(world: World): FlowView {
  const { fleet, depot } = world;
  const limit = bottleneck(fleet);
  return {
    couriers: depot.count,
    resting: depot.count > 0 && !worksAt(world, world.tick),
    stations: STATION_IDS.map((id) => ({
      id,
      level: stationLevel(world, id),
      flow: depot.count > 0 ? flowOf(fleet.stations[id]) * TICKS_PER_MINUTE : builtFlow(world, id),
      passing: fleet.stations[id].passed.rate,
      ...queueAt(fleet.stations[id]),
    })),
    deliveries: overRoads(fleet, 'delivered', 'rate'),
    losses: overRoads(fleet, 'lost', 'rate'),
    coins: overRoads(fleet, 'coins', 'rate'),
    bottleneck: limit,
    remedy: remedyFor(world, limit),
  };
}

export interface Lot extends Choice {
  count: number;
  cost: number;
}

export interface HiringView {
  couriers: number;
  /** The fleet that the stations serve without a jam, under the present orders. */
  capacity: number;
  lots: Lot[];
  /** As many as there are both room and coins for. Null where the fleet is at its capacity. */
  fill: Lot | null;
}

export function hiringView(world: World): HiringView {
  const couriers = world.depot.count;
  const fits = Math.min(HIRING.most, capacity(world));
  const lot = (count: number): Lot => ({
    count,
    cost: hiringCost(couriers, count),
    ...choice(world, { type: 'hire', count }),
  });
  const affordable = Math.max(1, hirable(couriers, world.ruler.coins));
  return {
    couriers,
    capacity: fits,
    lots: HIRING.lots.map(lot),
    fill: couriers < fits ? lot(Math.min(fits - couriers, affordable)) : null,
  };
}

export interface RoadView {
  id: RoadId;
  lock?: Refusal;
  deliveries: number;
  losses: number;
  coins: number;
}

export interface OrdersView {
  method: MethodId;
  orders: Orders;
  locks: Partial<Record<OrderId, Refusal>>;
  roads: RoadView[];
}

export function ordersView(world: World): OrdersView {
  const { orders, accounts } = world.fleet;
  return {
    method: methodOf(world).id,
    orders: { ...orders },
    locks: Object.fromEntries(
      (Object.keys(ORDER_METHODS) as OrderId[]).map((order) => [order, orderLock(world, order)]),
    ),
    roads: ROAD_IDS.map((id, road) => {
      const { delivered, lost, coins } = accounts[road];
      return {
        id,
        lock: roadLock(world, id),
        deliveries: delivered.rate,
        losses: lost.rate,
        coins: coins.rate,
      };
    }),
  };
}

export interface OutlookView {
  /** The spell under way and those to come, each with the ticks until it ends. Empty for a fleet too small to mind. */
  forecast: { weather: WeatherId; endsIn: number }[];
  surge: boolean;
  /** Ticks left of 开道 and of the shift, and the length of a whole shift. */
  clearedFor: number;
  shiftLeft: number;
  shift: number;
}

export function outlookView(world: World): OutlookView {
  const { fleet, tick, depot } = world;
  const spells = depot.count < FORECAST.couriers && !world.story.trial ? 0 : FORECAST.spells;
  return {
    forecast: Array.from({ length: spells }, (_, ahead) => ({
      weather: weatherOn(world, tick + ahead * FORECAST.spellTicks),
      endsIn: (ahead + 1) * FORECAST.spellTicks - (tick % FORECAST.spellTicks),
    })),
    surge: fleet.terms.surge,
    clearedFor: (fleet.clearedUntil ?? tick) - tick,
    shiftLeft: Math.max(0, shiftEnd(world) - tick),
    shift: fleet.terms.shiftTicks,
  };
}
