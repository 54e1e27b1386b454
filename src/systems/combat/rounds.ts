import type { EntityId } from 'bitecs';
import { GRADES, type SkillId } from '../../data/ids';
import { TRAIT_RULES } from '../../data/road/souls';
import { SKILLS } from '../../data/ruler/skills';
import { allEnemies, enemyWithId } from '../../ecs/road/enemies';
import type { World } from '../../ecs/world';
import { roundBurnsIncense } from '../../rules/combat';
import { ROUTES } from '../../data/road/routes';
import { figure } from '../figures';
import { proceed } from '../road/flow';
import { burnIncense } from '../road/incense';
import { aboardWith, runOf } from '../road/situation';
import { giveStray } from '../ruler/inventory';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';
import { act, passAct } from './acts';
import { fell, strike, wound } from './strikes';

/** The weakest enemy: whom soldiers go for, and the ruler unless told otherwise. */
export function weakestEnemy(world: World): EntityId | undefined {
  const { health } = world.components.Enemy;
  return allEnemies(world).sort((a, b) => health[a] - health[b])[0];
}

function soldiersStrike(world: World): void {
  for (let soldiers = aboardWith(world, 'general').length; soldiers > 0; soldiers--) {
    const enemy = weakestEnemy(world);
    if (enemy !== undefined)
      wound(world, enemy, figure(world, 'attack') * TRAIT_RULES.generalPower, { by: 'soul' });
  }
}

/** Goes by id, because an entity that falls mid-round can be recycled for one that is summoned. */
function enemiesAct(world: World, guarding: boolean, interrupted?: number): void {
  for (const id of allEnemies(world).map((enemy) => world.components.Enemy.id[enemy])) {
    const enemy = enemyWithId(world, id);
    if (enemy === undefined || runOf(world).health === 0) continue;
    if (id !== interrupted) act(world, enemy, guarding);
    else {
      passAct(world, enemy);
      world.emit({ type: 'enemyInterrupted', enemy: id });
    }
  }
}

function wearOn(world: World): void {
  const { Enemy } = world.components;
  if (roundBurnsIncense(runOf(world).fight!.round++)) burnIncense(world, 1);
  gain(world, 'health', -figure(world, 'roundDamage') * figure(world, 'maxHealth'), 'events');
  for (const enemy of allEnemies(world)) {
    const mended = Enemy.health[enemy] + Math.floor(Enemy.maxHealth[enemy] * figure(world, 'enemyMend'));
    Enemy.health[enemy] = Math.min(Enemy.maxHealth[enemy], mended);
  }
}

/** The rest of a round, once the ruler has acted. */
export function finishRound(world: World, guarding = false, interrupted?: number): void {
  const run = runOf(world);
  run.fight!.poised = guarding;
  soldiersStrike(world);
  enemiesAct(world, guarding, interrupted);
  gain(world, 'soulPower', figure(world, 'roundSoulPower'), 'events');
  if (run.health > 0 && allEnemies(world).length > 0) wearOn(world);
  proceed(world);
}

export function attack(world: World, target: EntityId, skill: SkillId | null = null): void {
  const casting = skill ? SKILLS[skill].casting : undefined;
  const id = world.components.Enemy.id[target];
  for (const enemy of casting?.hitsAll ? allEnemies(world) : [target])
    strike(world, enemy, casting?.power ?? 1, skill);
  finishRound(world, false, casting?.interrupts ? id : undefined);
}

export function guard(world: World): void {
  world.emit({ type: 'guarded' });
  finishRound(world, true);
}

/** 超度. The stray is a rare one on any road richer than the first. */
export function release(world: World, target: EntityId): void {
  gain(world, 'yinde', -figure(world, 'releaseCost'), 'events');
  fell(world, target, true);
  giveStray(world, GRADES[ROUTES[runOf(world).route].worth > 1 ? 1 : 0]);
  addTally(world, 'releases');
  finishRound(world);
}
