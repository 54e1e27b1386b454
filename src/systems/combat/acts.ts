import type { EntityId } from 'bitecs';
import { ENEMIES, type Intent } from '../../data/road/enemies';
import { COMBAT, GHOST_SCALE } from '../../data/road/numbers';
import { allEnemies, intentOf } from '../../ecs/road/enemies';
import type { World } from '../../ecs/world';
import { loseSoul } from '../road/cargo';
import { here, laneAt } from '../road/situation';
import { gain } from '../ruler/purses';
import { practise } from '../ruler/skills';
import { blowForce, meetBlow, takeDamage } from './blows';
import { spawnEnemy } from './muster';
import { wound } from './strikes';

/** Moves an enemy on to its next act. A smash is extra to its cycle, and a shield lasts until it acts again. */
export function passAct(world: World, enemy: EntityId): void {
  const { Enemy } = world.components;
  if (!Enemy.charged[enemy]) Enemy.step[enemy]++;
  Enemy.charged[enemy] = false;
  Enemy.shielded[enemy] = false;
}

function prepare(world: World, enemy: EntityId, intent: 'charge' | 'shield' | 'summon'): void {
  const { Enemy } = world.components;
  world.emit({ type: 'enemyActed', enemy: Enemy.id[enemy], intent, result: 'none', damage: 0 });
  if (intent === 'charge') Enemy.charged[enemy] = true;
  else if (intent === 'shield') Enemy.shielded[enemy] = true;
  else if (allEnemies(world).length < COMBAT.mostEnemies) {
    world.emit({
      type: 'enemySummoned',
      enemy: spawnEnemy(world, ENEMIES[Enemy.kind[enemy]].summons ?? 'wisp', GHOST_SCALE.summoned),
    });
  }
}

function assault(world: World, enemy: EntityId, intent: Intent, guarding: boolean): void {
  const { result, damage } = meetBlow(world, enemy, intent, guarding);
  world.emit({ type: 'enemyActed', enemy: world.components.Enemy.id[enemy], intent, result, damage });
  takeDamage(world, damage);
  if (result === 'hit' || result === 'blocked') {
    if (intent === 'drain') gain(world, 'soulPower', -COMBAT.drain, 'events');
    if (intent === 'snatch') loseSoul(world, 'snatched');
    else if (laneAt(here(world))?.cursed) loseSoul(world, 'cursed');
  } else if (result === 'guarded' && damage > 0 && practise(world, 'spirit_guard')) {
    wound(world, enemy, blowForce(world, enemy, intent) * COMBAT.reflectShare, { by: 'reflection' });
  }
}

/** An enemy does what it showed. */
export function act(world: World, enemy: EntityId, guarding: boolean): void {
  const intent = intentOf(world, enemy);
  passAct(world, enemy);
  if (intent === 'charge' || intent === 'shield' || intent === 'summon') prepare(world, enemy, intent);
  else assault(world, enemy, intent, guarding);
}
