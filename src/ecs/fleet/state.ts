import { z } from 'zod';
import { amount } from '../../data/content/language';
import { CROSSING_ORDERS, LANE_ORDERS, MANNER_IDS, RESERVE } from '../../data/fleet/orders';
import { CROSSING_IDS } from '../../data/fleet/stations';
import { WEATHER_IDS } from '../../data/fleet/weather';
import { ROAD_IDS, type RoadId } from '../../data/ids';
import { MAX_AMOUNT } from '../../data/ruler/growth';

const quantity = z.number().min(0).max(MAX_AMOUNT);
const roadId = z.enum(ROAD_IDS);

function byRoad<Value extends z.ZodType>(value: Value): z.ZodObject<Record<RoadId, Value>> {
  return z.object({ yellowSprings: value, lostForest: value, rebirthRoad: value });
}

/** The player's standing orders. */
export const ordersSchema = z.object({
  crossing: z.enum(CROSSING_ORDERS),
  /** Percentages of the fleet. */
  shares: byRoad(amount.max(100)),
  lanes: byRoad(z.enum(LANE_ORDERS)),
  manner: z.enum(MANNER_IDS),
  guards: z.array(roadId).max(ROAD_IDS.length),
  /** The road whose couriers go to the head of every queue. */
  priority: roadId.nullable(),
  reserve: amount.max(RESERVE.most),
});
export type Orders = z.infer<typeof ordersSchema>;

/**
 * What the fleet last read of the realm and the ruler. It reads them after each command and once a round, and
 * keeps the reading, so that a game loaded in mid-round goes on under the same briefing.
 */
const briefingSchema = z.object({
  luck: amount,
  yinde: amount,
  yezhang: amount,
  badEvents: quantity,
  gateLevel: amount,
  weather: z.enum(WEATHER_IDS),
  surge: z.boolean(),
  fee: quantity,
  shiftTicks: amount,
});
export type Briefing = z.infer<typeof briefingSchema>;

/** A lifetime count, what it was when the round began, and its recent rise in a game minute. */
const counterSchema = z.object({ total: quantity, seen: quantity, rate: quantity });
export type Counter = z.infer<typeof counterSchema>;

/** A queue is two numbers: the tickets handed out and the tickets called. Both wrap around at 32 bits. */
const lineSchema = z.object({ issued: z.int32(), called: z.int32() });
export type Line = z.infer<typeof lineSchema>;

const stationSchema = z.object({
  /** Couriers a tick, before any wraith. */
  flow: quantity,
  /** Passages earned and not yet used. */
  credit: quantity,
  ordinary: lineSchema,
  express: lineSchema,
  passed: counterSchema,
  /** Whether the player has done something about it, which is what makes a jam count as cleared. */
  jam: z.object({ level: amount, tackled: z.boolean() }).nullable(),
  /** Ticks that the wait has been long enough to breed a wraith. */
  grudge: amount,
  /** On the fleet's clock. */
  wraithUntil: amount.nullable(),
  calmUntil: amount,
});
export type Station = z.infer<typeof stationSchema>;

const accountSchema = z.object({
  spawned: counterSchema,
  delivered: counterSchema,
  lost: counterSchema,
  coins: counterSchema,
});
export type Account = z.infer<typeof accountSchema>;

/** Everything about the fleet but its couriers, which are entities. */
export const fleetSchema = z.object({
  /** Ticks worked. It stands still while the fleet rests. */
  clock: amount,
  /** The couriers in this round of turns. Those hired since join the next. */
  mustered: amount,
  orders: ordersSchema,
  briefing: briefingSchema,
  stations: z.object({ gate: stationSchema, bridge: stationSchema, ferry: stationSchema }),
  /** Souls and coins, in the order of ROAD_IDS. */
  accounts: z.array(accountSchema).length(ROAD_IDS.length),
  turns: counterSchema,
  events: counterSchema,
  fights: counterSchema,
  /** How much of the accounts has reached the ruler's purse and tally. */
  banked: z.object({ coins: amount, souls: amount }),
  /** The tick at which 开道 ends. */
  clearedUntil: amount.nullable(),
  /** The wraith that the ruler is fighting, and how many were beaten before it. */
  hunt: z.object({ station: z.enum(CROSSING_IDS), beaten: amount }).nullable(),
});
export type Fleet = z.infer<typeof fleetSchema>;

// These list their fields in another order than their schemas do. In the same order V8 would give both one hidden
// class, and then allocate a box for every fraction written to them.
const counter = (): Counter => ({ rate: 0, seen: 0, total: 0 });

function station(): Station {
  return {
    credit: 1,
    flow: 0,
    ordinary: { issued: 0, called: 0 },
    express: { issued: 0, called: 0 },
    passed: counter(),
    jam: null,
    grudge: 0,
    wraithUntil: null,
    calmUntil: 0,
  };
}

export function newFleet(): Fleet {
  return {
    clock: 0,
    mustered: 0,
    orders: {
      crossing: 'either',
      shares: { yellowSprings: 100, lostForest: 0, rebirthRoad: 0 },
      lanes: { yellowSprings: 'any', lostForest: 'any', rebirthRoad: 'any' },
      manner: 'careful',
      guards: [],
      priority: null,
      reserve: 0,
    },
    briefing: {
      luck: 0,
      yinde: 0,
      yezhang: 0,
      badEvents: 1,
      gateLevel: 0,
      weather: 'clear',
      surge: false,
      fee: 1,
      shiftTicks: 0,
    },
    stations: { gate: station(), bridge: station(), ferry: station() },
    accounts: ROAD_IDS.map(() => ({
      spawned: counter(),
      delivered: counter(),
      lost: counter(),
      coins: counter(),
    })),
    turns: counter(),
    events: counter(),
    fights: counter(),
    banked: { coins: 0, souls: 0 },
    clearedUntil: null,
    hunt: null,
  };
}
