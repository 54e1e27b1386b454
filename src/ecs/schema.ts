import { z } from 'zod';
import { PURSES, type Reward } from '../data/effects';
import { GRADES, ITEM_IDS } from '../data/ids';
import { DROPS } from '../data/road/drops';
import { MAX_AMOUNT } from '../data/ruler/growth';
import { TALLIES } from '../data/vocabulary';

/** A safe whole number from zero up: no NaN, fraction or negative gets into a save. */
export const amount = z.int().min(0).max(MAX_AMOUNT);

export function keyOf<Key extends string>(table: Record<Key, unknown>): z.ZodType<Key, Key> {
  return z.enum(Object.keys(table) as [Key, ...Key[]]) as unknown as z.ZodType<Key, Key>;
}

export const itemId = z.enum(ITEM_IDS);

export const rewardSchema: z.ZodType<Reward> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('gain'), purse: keyOf(PURSES), amount: z.int() }),
  z.object({ type: z.literal('item'), item: itemId, count: amount }),
  z.object({ type: z.literal('drop'), table: keyOf(DROPS) }),
  z.object({ type: z.literal('stray'), grade: z.enum(GRADES) }),
  z.object({ type: z.literal('tally'), tally: keyOf(TALLIES), amount }),
  z.object({ type: z.literal('flag'), flag: z.string() }),
  z.object({ type: z.literal('loot'), coins: amount }),
]);
