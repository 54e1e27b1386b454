import type { Grade, RouteId, TraitId } from '../data/ids';
import { INCENSE, LOOT_PER_SIN, PAY } from '../data/road/numbers';
import { ROUTES, TIERS } from '../data/road/routes';
import { GRADE_DEFS, TRAIT_RULES, TRAITS } from '../data/road/souls';
import type { Stats } from './stats';

export function routeWorth(route: RouteId, tier: number): number {
  return ROUTES[route].worth * (1 + TIERS.worth * tier);
}

/** Turns of incense. */
export function parUnder(stats: Stats, route: RouteId): number {
  return ROUTES[route].par + stats.par;
}

/** What the incense does to a fee. `spare` is par minus the turns burnt, so it is negative when late. */
export function incenseFactor(spare: number, trait?: TraitId): number {
  const fresh = trait === 'fresh';
  if (spare >= 0) return 1 + spare * INCENSE.early * (fresh ? TRAIT_RULES.freshEarly : 1);
  return Math.max(INCENSE.least, 1 + spare * INCENSE.late) * (fresh ? TRAIT_RULES.freshLate : 1);
}

/** `rate` is the route's worth times the `handFee` stat. */
export function soulFee(grade: Grade, trait: TraitId, rate: number, spare: number): number {
  return Math.round(
    PAY.soul * GRADE_DEFS[grade].worth * TRAITS[trait].fee * rate * incenseFactor(spare, trait),
  );
}

/** 业障 tempts: it makes loot richer. */
export function sinLootFactor(yezhang: number): number {
  return 1 + LOOT_PER_SIN * yezhang;
}

/** What a defeat takes from the loot. */
export function defeatForfeit(loot: number): number {
  return loot - (loot >> 1);
}

export function sumOf(fees: readonly number[]): number {
  return fees.reduce((sum, fee) => sum + fee, 0);
}
