import { removeEntity, type EntityId } from 'bitecs';
import type { SkillId } from '../../data/ids';
import { COMBAT } from '../../data/road/numbers';
import type { Striker } from '../../ecs/road/events';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { criticalChance, hitChance, strikePower } from '../../rules/combat';
import { figure } from '../figures';
import { findLoot, killCoins } from '../road/loot';
import { noteMet } from '../road/met';
import { runOf } from '../road/situation';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';

interface Cause {
  by: Striker;
  skill?: SkillId | null;
  /** What the draw made of the hit. */
  power?: number;
}

/** Takes an enemy out of the fight. One that is released leaves no loot. */
export function fell(world: World, enemy: EntityId, released: boolean): void {
  const { Enemy } = world.components;
  const [kind, level] = [Enemy.kind[enemy], Enemy.level[enemy]];
  world.emit({ type: 'enemyFell', enemy: Enemy.id[enemy], kind, released });
  removeEntity(world, enemy);
  noteMet(world, 'enemy', kind);
  addTally(world, 'kills');
  gain(world, 'exp', COMBAT.expPerLevel * level, 'loot');
  if (!released) findLoot(world, killCoins(world));
}

export function damageTo(world: World, enemy: EntityId, force: number): number {
  return Math.max(1, Math.round(force * (world.components.Enemy.shielded[enemy] ? COMBAT.shieldShare : 1)));
}

export function wound(
  world: World,
  enemy: EntityId,
  force: number,
  { by, skill = null, power = 1 }: Cause,
): number {
  const { Enemy } = world.components;
  const damage = damageTo(world, enemy, force * power);
  const left = (Enemy.health[enemy] = Math.max(0, Enemy.health[enemy] - damage));
  const quality = power > 1 ? 'critical' : power < 1 ? 'graze' : 'hit';
  world.emit({ type: 'struck', enemy: Enemy.id[enemy], by, skill, damage, left, quality });
  if (left === 0) fell(world, enemy, false);
  return damage;
}

/** The force of a clean hit by the ruler, with a skill's multiplier. */
export function forceOf(world: World, multiplier: number): number {
  const poise = runOf(world).fight?.poised ? COMBAT.poisedPower : 1;
  return figure(world, 'attack') * figure(world, 'damage') * multiplier * poise;
}

export function strike(world: World, enemy: EntityId, multiplier: number, skill: SkillId | null): void {
  const hit = hitChance(figure(world, 'attack'), world.components.Enemy.defense[enemy]);
  const power = strikePower(hit, criticalChance(figure(world, 'luck')), draw(world, 'road'));
  const damage = wound(world, enemy, forceOf(world, multiplier), { by: 'ruler', skill, power });
  gain(world, 'health', -damage * figure(world, 'thorns'), 'events');
}
