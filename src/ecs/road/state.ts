import { z } from 'zod';
import { amount, contentId } from '../../data/content/language';
import { DEPTH_IDS, GRADES, LANE_IDS, ROUTE_IDS, SKILL_IDS } from '../../data/ids';
import { COUNT } from '../../data/pieces/numbers';
import { ROUTES, TIERS } from '../../data/road/routes';
import { CLERK_ORDERS, VERDICTS } from '../../data/road/souls';
import { PHASE } from '../../data/road/travellers';
import { hearingSchema, rulingSchema } from '../trial/state';
import { ventureSchema } from '../ventures/state';

const routeId = z.enum(ROUTE_IDS);

const skillId = z.enum(SKILL_IDS);
const place = amount.max(Math.max(...ROUTE_IDS.map((route) => ROUTES[route].length)));

export const passengerSchema = z.object({
  life: contentId(),
  grade: z.enum(GRADES),
});
export type Passenger = z.infer<typeof passengerSchema>;

export const spotSchema = z.object({ route: routeId, lane: z.enum(LANE_IDS).nullable(), place });

/** Someone who waits on a tile. A witness has no `life`, and goes on ahead `moves` more times if passed. */
const waiterSchema = spotSchema
  .extend({ role: z.enum(['witness', 'foe', 'friend']), life: contentId().nullable(), moves: amount })
  .refine(({ role, life }) => (role === 'witness') === (life === null), 'only a witness has no life');
export type Waiter = z.infer<typeof waiterSchema>;

/** What the ruler's skills add to a fight. */
export const fightSchema = z.object({
  /** 魔法护盾 is up. */
  warded: z.boolean(),
  /** The round from which each skill can be cast again. */
  readyAt: z.partialRecord(skillId, amount),

  boss: z.boolean(),
});

const hundredths = amount.max(COUNT.most);

const receiptSchema = z.object({
  /** What turned the souls' fees into what was paid. */
  count: z.object({ base: hundredths, mult: hundredths }).default({ base: 0, mult: 0 }),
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

/** What the ruler's run is waiting for, by the names that commands and saves use, and the traveller's phase for each. */
export const RULER_PHASES = {
  contract: PHASE.reserve,
  roll: PHASE.walking,
  fork: PHASE.fork,
  land: PHASE.land,
  event: PHASE.event,
  fight: PHASE.fighting,
  judge: PHASE.judge,
  receipt: PHASE.receipt,
};
export type Phase = keyof typeof RULER_PHASES;
export const PHASES = Object.keys(RULER_PHASES) as Phase[];

/** What the ruler's run has that a courier's trip has not. All that they share is in components. */
export const runSchema = z.object({
  /** A skirmish is a fight with no road and no cargo. */
  errand: z.enum(['contract', 'descent', 'skirmish']),
  /** The route that the player meant to take, which is the default at the turn-off. */
  plan: routeId,

  tier: amount.max(TIERS.count),
  depth: z.enum(DEPTH_IDS).nullable(),
  venture: ventureSchema.nullable().default(null),

  /** Skills that work once a run and have. */
  spent: z.array(skillId),

  clause: contentId().nullable().default(null),
  /** What each piece has added to the count, in the order of first firing, and what has been spilt. */
  fired: z.array(z.object({ piece: contentId(), times: amount, base: amount, mult: amount })).default([]),
  spilt: amount.default(0),

  hearing: hearingSchema.nullable().default(null),
  waiters: z.array(waiterSchema).default([]),

  fight: fightSchema.nullable(),
  receipt: receiptSchema.nullable(),
});
export type Run = z.infer<typeof runSchema>;

const logEntrySchema = z.object({
  tick: amount,
  event: contentId(),
  option: amount.nullable(),
  /** How its gamble went, if it had one. */
  won: z.boolean().nullable(),
  spared: z.boolean(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;

/** `souls` go unless others are picked from them and the `bench`. */
const contractSchema = z.object({
  id: amount,
  souls: z.array(passengerSchema).min(1),
  bench: z.array(passengerSchema).default([]),
  clause: contentId().nullable().default(null),
});
export type Contract = z.infer<typeof contractSchema>;

export const roadSchema = z.object({
  contracts: z.array(contractSchema),
  nextContract: amount,
  run: runSchema.nullable(),
  log: z.array(logEntrySchema),
  /** `event:ID`, `enemy:ID` and `life:ID` of everything met so far. */
  met: z.array(z.string()),
  broken: z.array(spotSchema.extend({ until: amount })),
  clerk: z.enum(CLERK_ORDERS),
  docket: z.array(rulingSchema).default([]),
});
export type Road = z.infer<typeof roadSchema>;

export function newRoad(): Road {
  return {
    contracts: [],
    nextContract: 1,
    run: null,
    log: [],
    met: [],
    broken: [],
    clerk: 'off',
    docket: [],
  };
}
