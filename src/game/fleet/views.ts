import { HIRING, HIRING_NEEDS } from '../../data/fleet/couriers';
import { STATION_IDS, type Method, type StationId } from '../../data/fleet/stations';
import { FORECAST, type WeatherId } from '../../data/fleet/weather';
import { ROAD_IDS, type RoadId } from '../../data/ids';
import { TICKS_PER_HOUR, TICKS_PER_MINUTE, type Pace } from '../../data/time';
import { courierCount } from '../../ecs/fleet/couriers';
import type { Orders } from '../../ecs/fleet/state';
import { levelOf } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { hirable, hiringCost, shiftHours } from '../../rules/fleet/capacity';
import { builtFlow, stationLevel, weatherOn } from '../../systems/fleet/briefing';
import { overRoads } from '../../systems/fleet/census';
import { worksAt } from '../../systems/fleet/duty';
import { capacity } from '../../systems/fleet/hiring';
import { bottleneck } from '../../systems/fleet/jams';
import { methodOf } from '../../systems/fleet/method';
import { flowOf } from '../../systems/fleet/queues';
import { meets } from '../../systems/needs';
import { choice, type Choice } from '../choice';
import type { Refusal } from '../refusal';
import { queueAt, type Queue } from './lanterns';
import { roadLock } from './orders';
import { otherHunts, remedyFor, type Remedy } from './remedy';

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
  pace: Pace;
  resting: boolean;
  weather: WeatherId;
  /** Whether 开道 is in force. */
  cleared: boolean;
  stations: StationView[];
  deliveries: number;
  losses: number;
  coins: number;
  /** Null where the couriers themselves are the limit. */
  bottleneck: StationId | null;
  remedy: Remedy;
  hunts: Remedy[];
}

export function fleetOpen(world: World): boolean {
  return meets(world, HIRING_NEEDS);
}

export function wraithCount({ fleet }: World): number {
  return STATION_IDS.filter((id) => fleet.stations[id].wraithUntil !== null).length;
}

/** The meters keep their last reading through a rest, but nothing moves. */
function running(world: World, rate: number): number {
  return worksAt(world, world.tick) ? rate : 0;
}

export function flowView(world: World): FlowView {
  const { fleet } = world;
  const limit = bottleneck(fleet);
  return {
    couriers: courierCount(world),
    pace: world.pace,
    weather: fleet.briefing.weather,
    cleared: fleet.clearedUntil !== null,
    resting: courierCount(world) > 0 && !worksAt(world, world.tick),
    stations: STATION_IDS.map((id) => ({
      id,
      level: stationLevel(world, id),
      flow: courierCount(world) > 0 ? flowOf(fleet.stations[id]) * TICKS_PER_MINUTE : builtFlow(world, id),
      passing: running(world, fleet.stations[id].passed.rate),
      ...queueAt(fleet.stations[id]),
    })),
    deliveries: running(world, overRoads(fleet, 'delivered', 'rate')),
    losses: running(world, overRoads(fleet, 'lost', 'rate')),
    coins: running(world, overRoads(fleet, 'coins', 'rate')),
    bottleneck: limit,
    remedy: remedyFor(world, limit),
    hunts: otherHunts(world, limit),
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
  const couriers = courierCount(world);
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
  method: Method;
  pace: Pace;
  couriers: number;
  capacity: number;
  orders: Orders;
  roads: RoadView[];
}

export function ordersView(world: World): OrdersView {
  const { orders, accounts } = world.fleet;
  return {
    method: methodOf(world),
    pace: world.pace,
    couriers: courierCount(world),
    capacity: Math.min(HIRING.most, capacity(world)),
    orders: structuredClone(orders),
    roads: ROAD_IDS.map((id, road) => {
      const { delivered, lost, coins } = accounts[road];
      return {
        id,
        lock: roadLock(world, id),
        deliveries: running(world, delivered.rate),
        losses: running(world, lost.rate),
        coins: running(world, coins.rate),
      };
    }),
  };
}

export interface OutlookView {
  pace: Pace;
  /** The spell under way and those to come, with the ticks until each. Empty for a fleet too small to mind. */
  forecast: { weather: WeatherId; beginsIn: number }[];
  /** In ticks: what is left of 开道, and the length of a shift. */
  clearedFor: number;
  shift: number;
}

export function outlookView(world: World): OutlookView {
  const { fleet, tick, pace } = world;
  const spells = courierCount(world) < FORECAST.couriers && !world.story.trial ? 0 : FORECAST.spells;
  return {
    pace,
    forecast: Array.from({ length: spells }, (_, ahead) => ({
      weather: weatherOn(world, tick + ahead * FORECAST.spellTicks),
      beginsIn: Math.max(0, ahead * FORECAST.spellTicks - (tick % FORECAST.spellTicks)),
    })),
    clearedFor: (fleet.clearedUntil ?? tick) - tick,
    shift: shiftHours(levelOf(world, 'mint')) * TICKS_PER_HOUR,
  };
}
