import { z } from 'zod';
import { amount } from '../../data/content/language';
import { MOST_AT_ONCE } from '../../data/realm/trade';
import type { World } from '../../ecs/world';
import { refusal, type Refusal } from '../refusal';

/** An order that names its number goes through once, however often it is sent. Scripts may leave it out. */
export const dealField = amount.optional();
export const countField = z.int().min(1).max(MOST_AT_ONCE).default(1);

export function repeated(world: World, deal: number | undefined): Refusal | undefined {
  return deal === undefined || deal === world.realm.nextDeal ? undefined : refusal('alreadyDone');
}

export function overLimit(count: number, left: number, limit: number): Refusal | undefined {
  return count > left ? refusal('dailyLimit', { limit, left }) : undefined;
}
