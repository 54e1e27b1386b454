import { STATS, type Modifier, type StatId } from '../data/vocabulary';

export type Stats = Readonly<Record<StatId, number>>;

const STAT_IDS = Object.keys(STATS) as StatId[];

/** Every stat, as (base + every `add`) × every `times`. */
export function statsUnder(modifiers: readonly Modifier[]): Stats {
  const sums = new Map<StatId, number>();
  const products = new Map<StatId, number>();
  for (const { stat, add = 0, times = 1 } of modifiers) {
    sums.set(stat, (sums.get(stat) ?? STATS[stat].base) + add);
    products.set(stat, (products.get(stat) ?? 1) * times);
  }
  const entries = STAT_IDS.map((stat) => {
    const { base, signed, unit } = STATS[stat];
    const raw = (sums.get(stat) ?? base) * (products.get(stat) ?? 1);
    const value = signed ? raw : Math.max(0, raw);
    return [stat, unit === 'whole' ? Math.round(value) : value];
  });
  // An object that gains this many fields one by one is a slow dictionary; its copy is not.
  return { ...Object.fromEntries(entries) } as Stats;
}

export const BASE_STATS = statsUnder([]);

/** The points in a share of full health. Healing is as strong as the pill shop makes it. */
export function healthIn({ healing, maxHealth }: Stats, share: number): number {
  return Math.round(share * (share > 0 ? healing : 1) * maxHealth);
}
