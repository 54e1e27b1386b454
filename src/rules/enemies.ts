import type { EnemyId, GhostId } from '../data/ids';
import { ENEMIES } from '../data/road/enemies';
import { GHOST_SCALE } from '../data/road/numbers';
import { blowDamage } from './combat';
import { attributeAt } from './growth';
import { pick, type Draw } from './random';

export interface Fighter {
  health: number;
  attack: number;
  defense: number;
  speed: number;
}

/** An enemy is measured against a ruler of its own level. `size` is below 1 for a member of a group. */
export function enemyFigures(kind: EnemyId, level: number, size = 1): Fighter {
  const def = ENEMIES[kind];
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

/** Some ghosts come in packs of their own kind; where `mixed`, a loner may bring a companion. */
export function pickGroup(ghosts: readonly GhostId[], mixed: boolean, draw: Draw): GhostId[] {
  const leader = pick(ghosts, draw());
  const { pack } = ENEMIES[leader];
  if (pack) return Array<GhostId>(2 + Math.floor(draw() * (pack - 1))).fill(leader);
  return mixed && draw() < GHOST_SCALE.companionChance ? [leader, pick(ghosts, draw())] : [leader];
}

export function memberSize(groupSize: number): number {
  return GHOST_SCALE.group[Math.min(groupSize, GHOST_SCALE.group.length) - 1];
}
