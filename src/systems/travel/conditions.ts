import type { EntityId } from 'bitecs';
import { COURIER, COURIER_STATS } from '../../data/fleet/couriers';
import { GUARDS } from '../../data/fleet/orders';
import { WEATHERS } from '../../data/fleet/weather';
import type { DepthId, RouteId } from '../../data/ids';
import { LANES, ROUTES, TIERS } from '../../data/road/routes';
import { RIFT_LEVEL } from '../../data/ventures/numbers';
import type { Fleet } from '../../ecs/fleet/state';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { conditionsFor, type Conditions, type Outfit } from '../../rules/conditions';
import { atLevel } from '../../rules/fleet/capacity';
import { SQUARE, STRETCHES, type Stretch } from '../../rules/squares';
import { BASE_STATS, type Stats } from '../../rules/stats';
import { tally } from '../ruler/tallies';
import { rulerStats } from '../stats';

/** A road's ghosts keep pace with the ruler. */
export function ghostLevelOn(world: World, route: RouteId, tier: number): number {
  return Math.ceil(world.ruler.level * ROUTES[route].might) + ROUTES[route].danger + TIERS.danger * tier;
}

const laneDanger = ({ lane }: Stretch): number => (lane ? LANES[lane].danger : 0);

export function levelBelow({ ruler }: World, depth: DepthId | null | undefined): number {
  return depth === 'rift' ? RIFT_LEVEL : ruler.level;
}

/** 黑白无常 shadow a ruler's first delivery, which so cannot fail. */
export function rulerOutfit(world: World, stretch: Stretch, tier = world.road.run?.tier ?? 0): Outfit {
  const { yinde, yezhang, level } = world.ruler;

  return {
    stats: rulerStats(world),
    yinde,
    yezhang,
    tier,
    ghostLevel:
      stretch.route === 'descent'
        ? levelBelow(world, world.road.run?.depth)
        : ghostLevelOn(world, stretch.liesOn, tier) + laneDanger(stretch),
    guarded: false,
    sheltered: tally(world, 'deliveries') === 0 && level === 1,
  };
}

/** The gate trains couriers, and the ruler's luck, merit and sin go with them. */
export function courierOutfit({ briefing, orders }: Fleet, stretch: Stretch): Outfit {
  const { luck, yinde, yezhang, badEvents, gateLevel, weather } = briefing;
  const { health, attack, defense, speed } = atLevel(COURIER_STATS, gateLevel);
  const guarded = orders.guards.some((road) => road === stretch.liesOn);
  const damage = guarded ? 1 + GUARDS.power : 1;
  return {
    stats: {
      ...BASE_STATS,
      maxHealth: health,
      maxStamina: COURIER.stamina,
      attack,
      defense,
      speed,
      damage,
      luck,
      badEvents,
    },
    yinde,
    yezhang,
    tier: 0,
    ghostLevel:
      COURIER.ghostLevel + ROUTES[stretch.liesOn].danger + laneDanger(stretch) + WEATHERS[weather].danger,
    guarded,
    sheltered: false,
  };
}

/** The ruler's stats can change with any blow, so they are read anew each time. The fleet's are kept until its briefing changes. */
function workOut(world: World, party: Party, stretch: Stretch): Conditions {
  const conditions = conditionsFor(party.outfit(world, stretch), stretch);
  if (!party.rules.ownStats) party.conditions[stretch.index] = conditions;
  return conditions;
}

export function conditionsOn(world: World, party: Party, stretch: Stretch): Conditions {
  return party.conditions[stretch.index] ?? workOut(world, party, stretch);
}

/** Where a traveller stands. */
export function conditionsOf(world: World, party: Party, traveller: EntityId): Conditions {
  const stretch = SQUARE.stretch[world.components.Traveller.square[traveller]];
  return party.conditions[stretch] ?? workOut(world, party, STRETCHES[stretch]);
}

/** The stats of walking, which are the same on every stretch. */
export function walkingStats(world: World, party: Party): Stats {
  return conditionsOn(world, party, STRETCHES[0]).stats;
}
