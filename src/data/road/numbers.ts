import { TICKS_PER_HOUR } from '../time';

export const DICE = { faces: 6, rollsPerTurn: 3, swiftBonus: 2, swiftMost: 8 };

export const FACES = Array.from({ length: DICE.faces }, (_, index) => index + 1);

export const INCENSE = { early: 0.05, late: 0.1, least: 0.5 };

/** Each is multiplied by the route's worth. */
export const PAY = { soul: 45, exp: 700, prestige: 1, reputation: 5, chest: 45, kill: 18 };

/** Added to loot for each point of 业障. */
export const LOOT_PER_SIN = 0.001;

export const TRAP = { stamina: 15, soulChance: 0.2 };
export const QUAKE = { mendTicks: 3 * TICKS_PER_HOUR, toll: 1 };

/** Hand runs of a route before 代行 will walk it. It hands back below this share of health. */
export const PROXY = { runs: 3, leastHealth: 0.35 };

export const LOG_LENGTH = 60;

export const ODDS = { perLuck: 0.05, perYinde: 0.001, perSin: 0.002, cursedFloor: 0.5 };

export const COMBAT = {
  critical: 0.05,
  criticalPerLuck: 0.005,
  criticalPower: 1.5,
  grazePower: 0.5,
  dodge: 0.2,
  block: 0.1,
  blockPerDefense: 0.0002,
  blockShare: 0.5,
  /** The blow that follows a charge. */
  smashPower: 3,
  /** The first hit after a guard. */
  poisedPower: 1.5,
  shieldShare: 0.5,
  drain: 15,
  drainPower: 0.4,
  reflectShare: 0.5,
  riseShare: 0.3,
  releaseBelow: 0.5,
  mostEnemies: 3,
  /** After this many rounds, every second round burns a turn of incense. */
  freeRounds: 4,
  expPerLevel: 10,
  /** Only the first so many ghosts of a trip give experience, and every warden. */
  instructive: 5,
  dropChance: 0.5,
};

/** A ghost's stats as multiples of those of a ruler of its level. */
export const GHOST_SCALE = {
  health: 2.2,
  defense: 0.4,
  blowShare: 0.11,
  /** Health and attack of each member, by the size of the group. */
  group: [1, 0.65, 0.5],
  summoned: 0.35,
  companionChance: 0.3,
};

/** The furthest that any nudge goes. */
export const MOST_REACH = 3;
