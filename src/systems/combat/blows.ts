import type { EntityId } from 'bitecs';
import type { Intent } from '../../data/road/enemies';
import { COMBAT } from '../../data/road/numbers';
import type { BlowResult } from '../../ecs/road/events';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { BLOW_POWER, blockChance, blowDamage, blowShare, dodgeChance } from '../../rules/combat';
import { figure } from '../figures';
import { isSheltered, runOf } from '../road/situation';
import { practise } from '../ruler/skills';
import { addTally } from '../ruler/tallies';

/** The force behind an act, before the ruler's defence. Zero for an act that is no blow. */
export function blowForce(world: World, enemy: EntityId, intent: Intent): number {
  return world.components.Enemy.attack[enemy] * (BLOW_POWER[intent] ?? 0);
}

/** What the blow would do if it were neither dodged, blocked nor guarded. */
export function fullDamage(world: World, enemy: EntityId, intent: Intent): number {
  return Math.ceil(blowDamage(blowForce(world, enemy, intent), figure(world, 'defense')));
}

/** How the ruler meets a blow or a snatch. A ward is used up by it. */
export function meetBlow(
  world: World,
  enemy: EntityId,
  intent: Intent,
  guarding: boolean,
): { result: BlowResult; damage: number } {
  const fight = runOf(world).fight!;
  const dodge = dodgeChance(figure(world, 'speed'), world.components.Enemy.speed[enemy]);
  const share = blowShare(dodge, blockChance(figure(world, 'defense')), draw(world, 'road'));
  if (share === 0) return { result: 'dodged', damage: 0 };
  if (fight.warded) {
    fight.warded = false;
    return { result: 'warded', damage: 0 };
  }
  const damage = Math.ceil(
    fullDamage(world, enemy, intent) * share * (guarding ? figure(world, 'guardShare') : 1),
  );
  return { result: guarding ? 'guarded' : share < 1 && damage > 0 ? 'blocked' : 'hit', damage };
}

export function takeDamage(world: World, damage: number): void {
  const run = runOf(world);
  const left = Math.max(isSheltered(world) ? 1 : 0, run.health - damage);
  addTally(world, 'healthLost', run.health - left);
  run.health = left;
  if (left > 0 || run.spent.includes('golden_body') || !practise(world, 'golden_body')) return;
  run.spent.push('golden_body');
  run.health = Math.ceil(figure(world, 'maxHealth') * COMBAT.riseShare);
  world.emit({ type: 'rose' });
}
