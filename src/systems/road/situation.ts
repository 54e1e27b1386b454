import type { RouteId, TraitId } from '../../data/ids';
import { LANES, ROUTES, TIERS, type LaneDef } from '../../data/road/routes';
import { TRAIT_RULES } from '../../data/road/souls';
import { DEPTHS } from '../../data/story/depths';
import { STATS } from '../../data/vocabulary';
import { lifeOf, passengerOf, soulsAboard } from '../../ecs/road/souls';
import type { Phase, Run } from '../../ecs/road/state';
import type { World } from '../../ecs/world';
import { spotOf, type Spot } from '../../rules/board';
import { routeWorth } from '../../rules/fees';
import type { Fortune } from '../../rules/odds';
import { figure } from '../figures';
import { tally } from '../ruler/tallies';

/** Questions about the run under way. Nothing here changes the world. */

export function phaseOf(world: World): Phase {
  return world.road.run?.phase ?? 'contract';
}

/** For code that only a phase of a run can reach. */
export function runOf(world: World): Run {
  return world.road.run!;
}

export function here(world: World): Spot {
  const { route, lane, place } = runOf(world);
  return spotOf(route, lane, place);
}

export function laneAt(spot: Spot): LaneDef | undefined {
  return spot.lane ? LANES[spot.lane] : undefined;
}

export function worthOf(world: World): number {
  const { route, tier } = runOf(world);
  return routeWorth(route, tier);
}

export function parOf(world: World, route: RouteId): number {
  return ROUTES[route].par + figure(world, 'par');
}

/** Turns of incense left; negative when late. */
export function spareTurns(world: World): number {
  const { route, turns } = runOf(world);
  return parOf(world, route) - turns;
}

export function healthShare(world: World): number {
  return runOf(world).health / figure(world, 'maxHealth');
}

export function sightOn(world: World, route: RouteId): number {
  const dimming = (ROUTES[route].sight ?? STATS.sight.base) - STATS.sight.base;
  return Math.max(0, figure(world, 'sight') + dimming);
}

export function aboardWith(world: World, trait: TraitId): number[] {
  return soulsAboard(world).filter((soul) => lifeOf(passengerOf(world, soul)).trait === trait);
}

export function nudgeCost(world: World): number {
  return (
    figure(world, 'nudgeStamina') * (aboardWith(world, 'sinful').length > 0 ? TRAIT_RULES.sinfulNudge : 1)
  );
}

export function fortuneAt(world: World, spot?: Spot): Fortune {
  const { yinde, yezhang } = world.ruler;
  const cursed = spot !== undefined && (ROUTES[spot.route].cursed || laneAt(spot)?.cursed === true);
  return { luck: figure(world, 'luck'), yinde, yezhang, cursed, badEvents: figure(world, 'badEvents') };
}

/** A road's ghosts keep pace with the ruler. */
export function ghostLevelOn(world: World, route: RouteId, tier: number): number {
  return Math.ceil(world.ruler.level * ROUTES[route].might) + ROUTES[route].danger + TIERS.danger * tier;
}

/** A hell's ghosts have its own level. */
export function ghostLevelAt(world: World, spot: Spot): number {
  const { depth, tier } = runOf(world);
  return depth ? DEPTHS[depth].level : ghostLevelOn(world, spot.route, tier) + (laneAt(spot)?.danger ?? 0);
}

/** 黑白无常 shadow a ruler's first delivery: it cannot end in defeat or with an empty cargo. */
export function isSheltered(world: World): boolean {
  return tally(world, 'deliveries') === 0 && world.ruler.level === 1;
}
