import { z } from 'zod';
import { PURSES, SPENDABLE, type Cost, type Effect, type Reward } from '../effects';
import { BUILDING_IDS, GRADES, ITEM_IDS, ROUTE_IDS, SKILL_IDS, type EnemyId } from '../ids';
import { STANDINGS, type Need, type Standing } from '../needs';
import { CHAIN, MOST_REPEATS } from '../pieces/numbers';
import { DROPS } from '../road/drops';
import { INTENT_IDS } from '../road/enemies';
import { COMBAT, DICE } from '../road/numbers';
import { TILE_KINDS } from '../road/routes';
import { MEASURES, type Trigger } from '../road/triggers';
import { MAX_AMOUNT } from '../ruler/growth';
import { TITLE_IDS } from '../ruler/titles';
import { STATS, TALLIES, type Modifier } from '../vocabulary';

/* The schemas of the game's small languages: texts, costs, needs, effects and triggers. */

/** A safe whole number from zero up: no NaN, fraction or negative gets in. */
export const amount = z.int().min(0).max(MAX_AMOUNT);

export function keyOf<Key extends string>(table: Record<Key, unknown>): z.ZodType<Key, Key> {
  return z.enum(Object.keys(table) as [Key, ...Key[]]) as unknown as z.ZodType<Key, Key>;
}

export const itemId = z.enum(ITEM_IDS);
const sentence = z.string().min(1).max(600);
export const textSchema = z.object({ zh: sentence, en: sentence });

/** The id of something that content defines. Whoever has the content checks that it exists. */
export const contentId = <Id extends string = string>(): z.ZodType<Id, Id> =>
  z.string().min(1) as unknown as z.ZodType<Id, Id>;

/** The most that one effect gives or takes. */
const MOST_GIFT = 1_000_000;
const gift = z.int().min(0).max(MOST_GIFT);

const REWARDS = [
  z.object({ type: z.literal('gain'), purse: keyOf(PURSES), amount: z.int().min(-MOST_GIFT).max(MOST_GIFT) }),
  z.object({ type: z.literal('item'), item: itemId, count: gift }),
  z.object({ type: z.literal('drop'), table: keyOf(DROPS) }),
  z.object({ type: z.literal('stray'), grade: z.enum(GRADES) }),
  z.object({ type: z.literal('tally'), tally: keyOf(TALLIES), amount: gift }),
  z.object({ type: z.literal('flag'), flag: z.string().max(100) }),
  z.object({ type: z.literal('loot'), coins: gift }),
] as const;

export const rewardSchema: z.ZodType<Reward> = z.discriminatedUnion('type', REWARDS);

const tile = z.enum(TILE_KINDS).optional();
const few = z.int().min(-100).max(100);

/** The effects that can happen in the middle of a move or a round, because they start nothing. */
const PASSING = [
  ...REWARDS,
  z.object({ type: z.literal('boost'), pips: few.min(0) }),
  z.object({ type: z.literal('burn'), turns: few }),
  z.object({ type: z.literal('heal'), share: z.number().min(-1).max(1) }),
  z.object({ type: z.literal('base'), percent: z.int().min(0).max(1000) }),
  z.object({ type: z.literal('mult'), amount: z.number().min(0).max(10) }),
  z.object({ type: z.literal('times'), factor: z.number().min(1).max(10) }),
  z.object({ type: z.literal('spill') }),
  z.strictObject({ type: z.literal('carry'), tiles: z.int().min(1).max(CHAIN.furthest), to: tile }),
  z.object({ type: z.literal('ward') }),
  z.object({ type: z.literal('setOff'), works: z.enum(['here', 'neighbours']) }),
] as const;

const cargo = z.object({ type: z.literal('cargo'), change: z.literal([1, -1]) });
const blast = z.object({ type: z.literal('blast'), power: z.number().min(0).max(100) });

export const outcomeSchema = z.strictObject({
  text: textSchema,
  effects: z.array(z.lazy((): z.ZodType<Effect> => effectSchema)),
});

export const effectSchema: z.ZodType<Effect> = z.discriminatedUnion('type', [
  ...PASSING,
  z.object({ type: z.literal('title'), title: z.enum(TITLE_IDS) }),
  z.object({ type: z.literal('proficiency'), amount: gift }),
  z.object({ type: z.literal('redeem'), amount: gift }),
  z.object({ type: z.literal('raise'), building: z.enum(BUILDING_IDS) }),
  z.strictObject({
    type: z.literal('chance'),
    odds: z.number().min(0).max(1),
    perLuck: z.number().min(-1).max(1).optional(),
    win: outcomeSchema,
    lose: outcomeSchema,
  }),
  cargo,
  z.object({ type: z.literal('step'), tiles: few }),
  blast,
  z.strictObject({
    type: z.literal('fight'),
    enemies: z.array(contentId<EnemyId>()).min(1).max(COMBAT.mostEnemies).optional(),
    prize: z.array(rewardSchema).optional(),
  }),
  z.object({ type: z.literal('break') }),
  z.object({ type: z.literal('grudge'), amount: few }),
  z.object({ type: z.literal('event'), event: contentId() }),
]);

export const costSchema: z.ZodType<Cost> = z.strictObject({
  ...Object.fromEntries(SPENDABLE.map((purse) => [purse, amount.optional()])),
  items: z.partialRecord(itemId, amount).optional(),
});

export const needSchema: z.ZodType<Need> = z.discriminatedUnion('type', [
  z.object({ type: z.enum(Object.keys(STANDINGS) as Standing[]), at: amount }),
  z.object({ type: z.literal('tally'), tally: keyOf(TALLIES), at: amount }),
  z.object({ type: z.literal('building'), building: z.enum(BUILDING_IDS), at: amount }),
  z.object({ type: z.literal('built'), among: z.array(z.enum(BUILDING_IDS)), at: amount, label: textSchema }),
  z.object({ type: z.literal('skill'), skill: z.enum(SKILL_IDS), at: amount }),
  z.object({ type: z.literal('item'), item: itemId, at: amount }),
  z.object({ type: z.literal('flag'), flag: z.string(), label: textSchema }),
]);

export const modifierSchema: z.ZodType<Modifier> = z.object({
  stat: keyOf(STATS),
  add: z.number().optional(),
  times: z.number().min(0).optional(),
});

const measure = z.enum(MEASURES);
const fired = z.strictObject({
  effects: z.array(z.discriminatedUnion('type', PASSING)),
  if: z.strictObject({ measure, least: amount.optional(), most: amount.optional() }).optional(),
  per: measure.optional(),
  upTo: z.int().min(1).max(MOST_REPEATS).optional(),
  near: z.boolean().optional(),
});
const ambush = z.strictObject({ type: z.literal('fight') });

/** Three moments can each take one effect more, since the systems settle what follows from it. */
export const triggerSchema: z.ZodType<Trigger> = z.discriminatedUnion('on', [
  fired.extend({ on: z.enum(['setOut', 'move', 'visit', 'guard', 'kill']) }),
  fired.extend({ on: z.literal('roll'), face: z.int().min(1).max(DICE.faces).optional() }),
  fired.extend({ on: z.literal('nudge'), by: z.literal([-1, 1]).optional() }),
  fired.extend({ on: z.literal('pass'), tile }),
  fired.extend({
    on: z.literal('land'),
    tile,
    effects: z.array(z.discriminatedUnion('type', [...PASSING, ambush])),
  }),
  fired.extend({
    on: z.literal('fight'),
    effects: z.array(z.discriminatedUnion('type', [...PASSING, blast])),
  }),
  fired.extend({ on: z.literal('win'), effects: z.array(z.discriminatedUnion('type', [...PASSING, cargo])) }),
  fired.extend({ on: z.literal('blow'), act: z.enum(INTENT_IDS).optional() }),
  fired.extend({ on: z.literal('deliver'), route: z.enum(ROUTE_IDS).optional() }),
]);
