import type { Reward } from '../../data/effects';
import type { EnemyId, GhostId, RouteId } from '../../data/ids';
import { ENEMIES, isBoss } from '../../data/road/enemies';
import { ROUTES } from '../../data/road/routes';
import { TRAIT_RULES } from '../../data/road/souls';
import type { EnemySighting } from '../../ecs/road/events';
import { soulsAboard } from '../../ecs/road/souls';
import { spawn } from '../../ecs/rows';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { enemyFigures, memberSize, pickGroup, type Fighter } from '../../rules/enemies';
import type { Draw } from '../../rules/random';
import { figure } from '../figures';
import { loseSoul } from '../road/cargo';
import { aboardWith, ghostLevelAt, here, runOf } from '../road/situation';

export function ghostsOf(route: RouteId, draws: Draw): GhostId[] {
  return pickGroup(ROUTES[route].ghosts, ROUTES[route].danger > 0, draws);
}

/** An enemy's figures under the rule of the hell that it is met in, or of a harder life. */
export function enemyHere(world: World, kind: EnemyId, level: number, size: number): Fighter {
  const { health, attack, defense, speed } = enemyFigures(kind, level, size);
  return {
    health: Math.ceil(health * figure(world, 'enemyHealth')),
    attack: Math.ceil(attack * figure(world, 'enemyAttack')),
    defense: Math.ceil(defense * figure(world, 'enemyDefense')),
    speed,
  };
}

export function spawnEnemy(world: World, kind: EnemyId, size: number): EnemySighting {
  const level = ghostLevelAt(world, here(world));
  const figures = enemyHere(world, kind, level, size);
  const id = runOf(world).fight!.nextEnemy++;
  const step = isBoss(kind) ? 0 : Math.floor(draw(world, 'road') * ENEMIES[kind].acts.length);
  spawn(world, world.components.Enemy, {
    id,
    kind,
    level,
    ...figures,
    maxHealth: figures.health,
    step,
    charged: false,
    shielded: false,
  });
  return { id, kind, level, maxHealth: figures.health };
}

export function beginFight(world: World, kinds: readonly EnemyId[], prize: readonly Reward[] = []): void {
  const boss = kinds.some(isBoss);
  runOf(world).fight = {
    round: 1,
    nextEnemy: 1,
    poised: false,
    warded: false,
    readyAt: {},
    prize: [...prize],
    boss,
  };
  world.emit({
    type: 'fightBegan',
    boss,
    enemies: kinds.map((kind) => spawnEnemy(world, kind, memberSize(kinds.length))),
  });
  // The last soul has nowhere to run to, so a run is never lost before its first blow.
  for (const soul of aboardWith(world, 'timid')) {
    if (soulsAboard(world).length > 1 && draw(world, 'road') < TRAIT_RULES.timidFlees)
      loseSoul(world, 'fled', soul);
  }
}
