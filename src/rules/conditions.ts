import { LANES, ROUTES } from '../data/road/routes';
import type { EnemyDef } from '../data/road/types';
import type { Leader } from './content';
import { enemyStats, type FightingStats } from './enemies';
import { routeWorth, sinLootFactor } from './fees';
import type { EventTable, Fortune } from './odds';
import type { Stretch } from './squares';
import type { Stats } from './stats';

/** What a traveller brings to the road. */
export interface Outfit {
  stats: Stats;
  yinde: number;
  yezhang: number;
  tier: number;
  /** The level of the ghosts that it meets here. */
  ghostLevel: number;
  /** Guards keep souls from traps and curses. */
  guarded: boolean;
  /** It can be neither defeated nor left without a soul. */
  sheltered: boolean;
}

/** Everything that the rules of travel need to know of a party on one stretch of road. */
export interface Conditions extends Outfit {
  stretch: Stretch;
  fortune: Fortune;
  worth: number;
  laneLoot: number;
  /** A blow or a trap costs a soul here. */
  cursed: boolean;
  /** Filled in when first needed: the events and ghosts of these tiles, and the pool's sheet for each enemy in each size. */
  events: EventTable | null;
  ghosts: readonly Leader[] | null;
  sheets: (number | undefined)[];
}

export function conditionsFor(outfit: Outfit, stretch: Stretch): Conditions {
  const { stats, yinde, yezhang, tier, ghostLevel, guarded, sheltered } = outfit;
  const { cursed = false, loot = 1 } = stretch.lane ? LANES[stretch.lane] : {};
  return {
    stats,
    yinde,
    yezhang,
    tier,
    ghostLevel,
    guarded,
    sheltered,
    stretch,
    fortune: {
      luck: stats.luck,
      yinde,
      yezhang,
      cursed: cursed || ROUTES[stretch.liesOn].cursed,
      badEvents: stats.badEvents,
    },
    worth: routeWorth(stretch.route, tier),
    laneLoot: loot,
    cursed: cursed && !guarded,
    events: null,
    ghosts: null,
    sheets: [],
  };
}

/** The lane and 业障 multiply what is found. */
export function lootUnder({ laneLoot, stats, yezhang }: Conditions, coins: number): number {
  return Math.round(coins * laneLoot * stats.loot * sinLootFactor(yezhang));
}

/** An enemy's stats at the level of the place, under the rule of a hell or of a harder life. */
export function enemyUnder({ ghostLevel, stats }: Conditions, kind: EnemyDef, size: number): FightingStats {
  const { health, attack, defense, speed } = enemyStats(kind, ghostLevel, size);
  return {
    health: Math.ceil(health * stats.enemyHealth),
    attack: Math.ceil(attack * stats.enemyAttack),
    defense: Math.ceil(defense * stats.enemyDefense),
    speed,
  };
}
