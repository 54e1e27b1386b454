import { GHOST_SCALE } from '../data/road/numbers';
import type { EnemyDef } from '../data/road/types';
import { blowDamage } from './combat';
import type { EnemyKind, Leader } from './content';
import { attributeAt } from './growth';
import { drawAt, drawIndex } from './random';

export interface FightingStats {
  health: number;
  attack: number;
  defense: number;
  speed: number;
}

/** An enemy is measured against a ruler of its own level. `size` is below 1 for a member of a group. */
export function enemyStats(def: EnemyDef, level: number, size = 1): FightingStats {
  const rulerAttack = attributeAt('attack', level);
  const fairBlow =
    (attributeAt('maxHealth', level) * GHOST_SCALE.blowShare) / blowDamage(1, attributeAt('defense', level));
  return {
    health: Math.ceil(rulerAttack * GHOST_SCALE.health * def.health * size),
    attack: Math.ceil(fairBlow * def.attack * size),
    defense: Math.ceil(rulerAttack * GHOST_SCALE.defense * def.defense),
    speed: Math.ceil(attributeAt('speed', level) * def.speed),
  };
}

/** Some ghosts come in packs of their own kind, and a loner may bring a companion. */
export function drawGroup(
  leaders: readonly Leader[],
  streams: Int32Array,
  row: number,
): readonly EnemyKind[] {
  const { alone, packs, pairs } = leaders[drawIndex(streams, row, leaders.length)];
  if (packs.length > 0) return packs[drawIndex(streams, row, packs.length)];
  const accompanied = pairs.length > 0 && drawAt(streams, row) < GHOST_SCALE.companionChance;
  return accompanied ? pairs[drawIndex(streams, row, pairs.length)] : alone;
}

const SCRATCH = new Int32Array(1);

/** The group that a seed stands for. */
export function pickGroup(leaders: readonly Leader[], seed: number): readonly EnemyKind[] {
  SCRATCH[0] = seed;
  return drawGroup(leaders, SCRATCH, 0);
}

/** The sizes that an enemy comes in: as one of a group of one, two or three, and summoned. */
export const ENEMY_SIZES: readonly number[] = [...GHOST_SCALE.group, GHOST_SCALE.summoned];
export const SUMMONED = GHOST_SCALE.group.length;
