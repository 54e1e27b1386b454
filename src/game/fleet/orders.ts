import { z } from 'zod';
import { HIRING_NEEDS } from '../../data/fleet/couriers';
import {
  COURIER_ROAD_NEEDS,
  CROSSING_ORDERS,
  FERRY_NEED,
  LANE_ORDERS,
  MANNER_IDS,
  ORDER_METHODS,
  RESERVE,
  type OrderId,
} from '../../data/fleet/orders';
import { METHODS } from '../../data/fleet/stations';
import { ROAD_IDS, type RoadId } from '../../data/ids';
import { ordersSchema, type Orders } from '../../ecs/fleet/state';
import type { World } from '../../ecs/world';
import { tackleJams } from '../../systems/fleet/jams';
import { methodOf } from '../../systems/fleet/method';
import { command } from '../command';
import { lacks, refusal, type Refusal } from '../refusal';

const { crossing, shares, manner, priority, reserve } = ordersSchema.shape;
const road = z.enum(ROAD_IDS);

/** Why an order cannot be given yet. */
function orderLock(world: World, order: OrderId): Refusal | undefined {
  const { level, name } = METHODS.find((method) => method.id === ORDER_METHODS[order])!;
  return methodOf(world).level < level
    ? refusal('needsMethod', { level, method: name })
    : lacks(world, HIRING_NEEDS);
}

export function roadLock(world: World, id: RoadId): Refusal | undefined {
  return lacks(world, COURIER_ROAD_NEEDS[id]);
}

const unless = (same: boolean): Refusal | undefined => (same ? refusal('unchanged') : undefined);

/** Couriers follow a new order from their next departure, fork, queue or event. */
function give<Order extends OrderId>(world: World, order: Order, value: Orders[Order]): void {
  world.fleet.orders[order] = value;
  world.parties.fleet.conditions = [];
  world.fleetCache.options = [];
  tackleJams(world.fleet);
  world.emit({ type: 'orderGiven', order });
}

const setCrossing = command(
  'setCrossing',
  { crossing },
  {
    refuse: (world, { crossing }) =>
      orderLock(world, 'crossing') ??
      unless(crossing === world.fleet.orders.crossing) ??
      lacks(world, crossing === 'ferry' ? [FERRY_NEED] : []),
    run: (world, { crossing }) => give(world, 'crossing', crossing),
    offers: () => CROSSING_ORDERS.map((crossing) => ({ crossing })),
  },
);

const SAMPLE_SHARES = [
  [100, 0, 0],
  [60, 40, 0],
  [50, 0, 50],
  [0, 25, 75],
];

const setShares = command(
  'setShares',
  { shares },
  {
    refuse(world, { shares }) {
      const sum = ROAD_IDS.reduce((total, id) => total + shares[id], 0);
      if (sum !== 100) return refusal('sharesUneven', { sum });
      const needs = ROAD_IDS.flatMap((id) => (shares[id] > 0 ? COURIER_ROAD_NEEDS[id] : []));
      return (
        orderLock(world, 'shares') ??
        lacks(world, needs) ??
        unless(ROAD_IDS.every((id) => shares[id] === world.fleet.orders.shares[id]))
      );
    },
    run: (world, { shares }) => give(world, 'shares', shares),
    offers: () =>
      SAMPLE_SHARES.map(([yellowSprings, lostForest, rebirthRoad]) => ({
        shares: { yellowSprings, lostForest, rebirthRoad },
      })),
  },
);

const setLane = command(
  'setLane',
  { road, lane: z.enum(LANE_ORDERS) },
  {
    refuse: (world, { road, lane }) =>
      orderLock(world, 'lanes') ?? roadLock(world, road) ?? unless(lane === world.fleet.orders.lanes[road]),
    run: (world, { road, lane }) => give(world, 'lanes', { ...world.fleet.orders.lanes, [road]: lane }),
    offers: () => ROAD_IDS.flatMap((road) => LANE_ORDERS.map((lane) => ({ road, lane }))),
  },
);

const setManner = command(
  'setManner',
  { manner },
  {
    refuse: (world, { manner }) => orderLock(world, 'manner') ?? unless(manner === world.fleet.orders.manner),
    run: (world, { manner }) => give(world, 'manner', manner),
    offers: () => MANNER_IDS.map((manner) => ({ manner })),
  },
);

const setGuards = command(
  'setGuards',
  { road, posted: z.boolean() },
  {
    refuse: (world, { road, posted }) =>
      orderLock(world, 'guards') ??
      roadLock(world, road) ??
      unless(posted === world.fleet.orders.guards.includes(road)),
    run: (world, { road, posted }) =>
      give(
        world,
        'guards',
        ROAD_IDS.filter((id) => (id === road ? posted : world.fleet.orders.guards.includes(id))),
      ),
    offers: (world) => ROAD_IDS.map((road) => ({ road, posted: !world.fleet.orders.guards.includes(road) })),
  },
);

const setPriority = command(
  'setPriority',
  { road: priority },
  {
    refuse: (world, { road }) =>
      orderLock(world, 'priority') ??
      (road ? roadLock(world, road) : undefined) ??
      unless(road === world.fleet.orders.priority),
    run: (world, { road }) => give(world, 'priority', road),
    offers: () => [null, ...ROAD_IDS].map((road) => ({ road })),
  },
);

const setReserve = command(
  'setReserve',
  { percent: reserve },
  {
    refuse: (world, { percent }) =>
      orderLock(world, 'reserve') ?? unless(percent === world.fleet.orders.reserve),
    run: (world, { percent }) => give(world, 'reserve', percent),
    offers: () => [0, RESERVE.most / 2, RESERVE.most].map((percent) => ({ percent })),
  },
);

export const ORDER_COMMANDS = [
  setCrossing,
  setShares,
  setLane,
  setManner,
  setGuards,
  setPriority,
  setReserve,
];
