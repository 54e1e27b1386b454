import { EXP_PER_LEVEL, GROWTH, type GrowingStat } from '../data/ruler/growth';
import { STATS } from '../data/vocabulary';

/** An attribute at a level, before gear, skills and titles. */
export function attributeAt(stat: GrowingStat, level: number): number {
  const { gain, every, max } = GROWTH[stat];
  const steps = every === 1 ? level - 1 : Math.floor(level / every);
  return Math.min(max, STATS[stat].base + gain * steps);
}

export function expToNext(level: number): number {
  return EXP_PER_LEVEL * level;
}

/** 运输等级 */
export function transportLevel(transports: number): number {
  return 1 + Math.floor(Math.sqrt(transports));
}

const COURIER_DELIVERIES_PER_TRANSPORT = 100;

export function transportCount(handRuns: number, courierDeliveries: number): number {
  return handRuns + Math.floor(courierDeliveries / COURIER_DELIVERIES_PER_TRANSPORT);
}

/** By plain multiplication, because engines may round `**` differently and a replay must match in all of them. */
export function compound(factor: number, times: number): number {
  let product = 1;
  for (let done = 0; done < times; done++) product *= factor;
  return product;
}

/** The part of a change that fits between two bounds. What is over the upper one already is kept. */
export function changeWithin(before: number, by: number, least: number, most: number): number {
  const after = before + by;
  if (after < least) return least - before;
  return after <= most || by <= 0 ? by : before < most ? most - before : 0;
}
