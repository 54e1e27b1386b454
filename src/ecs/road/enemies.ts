import { query, type EntityId } from 'bitecs';
import { ENEMIES, type Intent } from '../../data/road/enemies';
import type { World } from '../world';

/** In the order in which they came, which is the order in which they act. */
export function allEnemies(world: World): EntityId[] {
  const { Enemy } = world.components;
  return [...query(world, [Enemy])].sort((a, b) => Enemy.id[a] - Enemy.id[b]);
}

export function enemyWithId(world: World, id: number): EntityId | undefined {
  return allEnemies(world).find((enemy) => world.components.Enemy.id[enemy] === id);
}

export function intentOf(world: World, enemy: EntityId): Intent {
  const { Enemy } = world.components;
  const { acts } = ENEMIES[Enemy.kind[enemy]];
  return Enemy.charged[enemy] ? 'smash' : acts[Enemy.step[enemy] % acts.length];
}
