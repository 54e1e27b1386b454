import type { RouteId } from '../../data/ids';
import { lifeOf } from '../../ecs/road/souls';
import type { Passenger } from '../../ecs/road/state';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { companyFactor } from '../../rules/company';
import { routeWorth, soulFee, sumOf } from '../../rules/fees';
import { counted } from '../../rules/pieces/count';
import { statOf } from '../stats';
import { countOn } from '../travel/count';
import { rulerSquare, runOf, spareTurns } from './situation';

export interface Tariff {
  route: RouteId;
  tier: number;
  clause: string | null;
  /** Turns of incense left; negative when late. */
  spare: number;
}

/** What each of a company pays, before the count. */
export function feesOf(
  world: World,
  souls: readonly Passenger[],
  { route, tier, clause, spare }: Tariff,
): number[] {
  const rate =
    routeWorth(route, tier) *
    statOf(world, 'handFee') *
    (clause === null ? 1 : world.content.clauseById.get(clause)!.fee);
  const company = souls.map((soul) => lifeOf(world, soul));
  return souls.map(({ grade }, seat) =>
    soulFee(grade, company[seat].trait, rate * companyFactor(company[seat], company), spare),
  );
}

export function tariffNow(world: World): Tariff {
  const { tier, clause } = runOf(world);
  return { route: rulerSquare(world).route, tier, clause, spare: spareTurns(world) };
}

/** Base, multiplier and total, if these souls arrived now. */
export function countFor(world: World, souls: readonly Passenger[]): ReturnType<typeof counted> {
  return counted(sumOf(feesOf(world, souls, tariffNow(world))), countOn(world, rulerOf(world)));
}
