import { COURIER, COURIER_FIGURES } from '../../data/fleet/couriers';
import { COURIER_LANES, GUARDS } from '../../data/fleet/orders';
import { GHOST_IDS, ROAD_IDS, type GhostId, type RoadId } from '../../data/ids';
import { ENEMIES } from '../../data/road/enemies';
import { FATES } from '../../data/road/events';
import { GHOST_SCALE, PAY } from '../../data/road/numbers';
import { LANES, ROUTES } from '../../data/road/routes';
import { blockChance, blowDamage, criticalChance, dodgeChance, hitChance } from '../combat';
import { enemyFigures, type Fighter } from '../enemies';
import { sinLootFactor } from '../fees';
import { encountersOn, eventChance } from '../odds';
import { atLevel } from './capacity';
import { EVENT_LIST } from './fates';
import { roundsAgainst, type Round } from './rounds';
import { spotAt, tabulate } from './tiles';

/** All that the fleet's odds and fights depend on. */
export interface Conditions {
  luck: number;
  yinde: number;
  yezhang: number;
  badEvents: number;
  gateLevel: number;
  /** Levels that the weather adds to ghosts. */
  danger: number;
}

/** One kind of ghost against a courier, with the combat formulas already worked out. */
export interface Foe {
  health: number;
  hit: number;
  dodge: number;
  /** What a plain blow does to the courier. */
  blow: number;
  /** The health of a helper that it summons. */
  helper: number;
  /** The number of its acts, and every state of a fight with it. */
  cycle: number;
  rounds: readonly Round[];
}

/** What a stretch of road holds for a courier. */
export interface Ground {
  /** The chances of the fifteen events, laid end to end. */
  odds: Float64Array;
  /** Indices into EVENT_LIST and GHOST_IDS. */
  encounters: Uint8Array;
  ghosts: Uint8Array;
  foes: Foe[];
  /** The factor on loot, and what a chest and a kill yield with it. */
  loot: number;
  chest: number;
  kill: number;
  /** A blow or a trap costs a soul here. */
  cursed: boolean;
  guarded: boolean;
  fullHealth: number;
  force: number;
  critical: number;
  block: number;
}

/** Tiles that share their odds, ghosts and loot: a road's trunk, or one of its lanes. */
const STRETCHES = ROAD_IDS.flatMap((road) => [null, ...COURIER_LANES].map((lane) => ({ road, lane })));
const STRETCH_AT = tabulate((tile) =>
  STRETCHES.findIndex(({ road, lane }) => road === spotAt(tile).route && lane === spotAt(tile).lane),
);

const ROUNDS = GHOST_IDS.map(roundsAgainst);
const ENCOUNTERS = STRETCHES.map(({ road }) =>
  Uint8Array.from(encountersOn(road), (event) => EVENT_LIST.indexOf(event)),
);
const GHOSTS = STRETCHES.map(({ road }) =>
  Uint8Array.from(ROUTES[road].ghosts, (ghost) => GHOST_IDS.indexOf(ghost)),
);

function foeOf(ghost: GhostId, level: number, courier: Fighter): Foe {
  const { health, attack, defense, speed } = enemyFigures(ghost, level);
  const { acts, summons } = ENEMIES[ghost];
  return {
    health,
    hit: hitChance(courier.attack, defense),
    dodge: dodgeChance(courier.speed, speed),
    blow: blowDamage(attack, courier.defense),
    helper: summons ? enemyFigures(summons, level, GHOST_SCALE.summoned).health : 0,
    cycle: acts.length,
    rounds: ROUNDS[GHOST_IDS.indexOf(ghost)],
  };
}

/** One for each of STRETCHES, worked out by the formulas that the ruler plays by. */
export function groundsFor(conditions: Conditions, guards: readonly RoadId[]): Ground[] {
  const courier = atLevel(COURIER_FIGURES, conditions.gateLevel);
  return STRETCHES.map(({ road, lane }, stretch) => {
    const route = ROUTES[road];
    const { cursed = false, danger = 0, loot: laneLoot = 1 } = lane ? LANES[lane] : {};
    const fortune = { ...conditions, cursed: cursed || route.cursed };
    const level = COURIER.ghostLevel + route.danger + danger + conditions.danger;
    const loot = laneLoot * sinLootFactor(conditions.yezhang);
    const guarded = guards.includes(road);
    let passed = 0;
    return {
      odds: Float64Array.from(FATES, (event) => (passed += eventChance(event, fortune))),
      encounters: ENCOUNTERS[stretch],
      ghosts: GHOSTS[stretch],
      foes: GHOST_IDS.map((ghost) => foeOf(ghost, level, courier)),
      loot,
      chest: Math.round(PAY.chest * route.worth * loot),
      kill: Math.round(PAY.kill * route.worth * loot),
      cursed: cursed && !guarded,
      guarded,
      fullHealth: courier.health,
      force: courier.attack * (guarded ? 1 + GUARDS.power : 1),
      critical: criticalChance(conditions.luck),
      block: blockChance(courier.defense),
    };
  });
}

export function groundAt(grounds: readonly Ground[], tile: number): Ground {
  return grounds[STRETCH_AT[tile]];
}

/** `pickEvent` on a table: the same draw gives the same event, as an index into EVENT_LIST. */
export function eventOn({ odds, encounters }: Ground, draw: number): number {
  const passed = odds[odds.length - 1];
  if (draw >= passed) return encounters[(((draw - passed) / (1 - passed)) * encounters.length) | 0];
  let event = 0;
  while (draw >= odds[event]) event++;
  return event;
}
