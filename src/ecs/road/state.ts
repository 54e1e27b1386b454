import { z } from 'zod';
import { DEPTH_IDS, GRADES, LANE_IDS, ROUTE_IDS, SKILL_IDS } from '../../data/ids';
import { EVENTS } from '../../data/road/events';
import { PASSENGER_LIVES } from '../../data/road/lives';
import { DICE } from '../../data/road/numbers';
import { ROUTES, TIERS } from '../../data/road/routes';
import { CLERK_ORDERS, VERDICTS } from '../../data/road/souls';
import { amount, rewardSchema } from '../schema';

const routeId = z.enum(ROUTE_IDS);
const eventId = z.enum([...EVENTS.keys()]);
const skillId = z.enum(SKILL_IDS);
const place = amount.max(Math.max(...ROUTE_IDS.map((route) => ROUTES[route].length)));

export const passengerSchema = z.object({
  life: z.enum(PASSENGER_LIVES.map((life) => life.id)),
  grade: z.enum(GRADES),
});
export type Passenger = z.infer<typeof passengerSchema>;

export const spotSchema = z.object({ route: routeId, lane: z.enum(LANE_IDS).nullable(), place });

const fightSchema = z.object({
  round: amount,
  /** Numbers the next enemy, so that a command can name its target. */
  nextEnemy: amount,
  /** The last action was a guard, so the next hit is heavier. */
  poised: z.boolean(),
  /** 魔法护盾 is up. */
  warded: z.boolean(),
  /** The round from which each skill can be cast again. */
  readyAt: z.partialRecord(skillId, amount),
  prize: z.array(rewardSchema),
  boss: z.boolean(),
});

const receiptSchema = z.object({
  outcome: z.enum(['delivered', 'emptied', 'defeated']),
  souls: z.array(passengerSchema.extend({ fee: amount })),
  loot: amount,
  /** What a greedy soul or a defeat took from the loot. */
  forfeit: amount,
  exp: amount,
  /** Par minus the turns burnt. */
  spare: z.int(),
  judged: passengerSchema.extend({ verdict: z.enum(VERDICTS), bribe: amount }).nullable(),
});
export type Receipt = z.infer<typeof receiptSchema>;

export const PHASES = ['contract', 'roll', 'fork', 'land', 'event', 'fight', 'judge', 'receipt'] as const;
export type Phase = (typeof PHASES)[number];

/** The player's own transport. Its souls, tiles and enemies are entities. */
export const runSchema = spotSchema.extend({
  phase: z.enum(PHASES).exclude(['contract']),
  /** A skirmish is a fight with no road and no cargo. */
  errand: z.enum(['contract', 'descent', 'skirmish']),
  /** The route that the player meant to take, which is the default at the turn-off. */
  plan: routeId,
  pastTurnOff: z.boolean(),
  tier: amount.max(TIERS.count),
  depth: z.enum(DEPTH_IDS).nullable(),
  bossMet: z.boolean(),
  health: amount,
  turns: amount,
  /** Rolls made in the turn under way. */
  rolls: amount.max(DICE.rollsPerTurn),
  boost: amount,
  loot: amount,
  /** Skills that work once a run and have. */
  spent: z.array(skillId),
  /** The roll being played, until its tile is resolved. */
  move: z
    .object({ face: z.int().min(1).max(DICE.faces), pips: amount, nudge: z.int().min(-1).max(1).nullable() })
    .nullable(),
  event: eventId.nullable(),
  fight: fightSchema.nullable(),
  receipt: receiptSchema.nullable(),
});
export type Run = z.infer<typeof runSchema>;

const logEntrySchema = z.object({
  tick: amount,
  event: eventId,
  option: amount.nullable(),
  /** How its gamble went, if it had one. */
  won: z.boolean().nullable(),
  spared: z.boolean(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;

export const roadSchema = z.object({
  contracts: z.array(z.object({ id: amount, souls: z.array(passengerSchema).min(1) })),
  nextContract: amount,
  run: runSchema.nullable(),
  log: z.array(logEntrySchema),
  /** `event:ID`, `enemy:ID` and `life:ID` of everything met so far. */
  met: z.array(z.string()),
  broken: z.array(spotSchema.extend({ until: amount })),
  clerk: z.enum(CLERK_ORDERS),
});
export type Road = z.infer<typeof roadSchema>;

export function newRoad(): Road {
  return { contracts: [], nextContract: 1, run: null, log: [], met: [], broken: [], clerk: 'off' };
}
