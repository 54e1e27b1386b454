import type { EntityId } from 'bitecs';
import { isBoss } from '../../data/road/enemies';
import { COMBAT } from '../../data/road/numbers';
import { allEnemies, enemyWithId } from '../../ecs/road/enemies';
import { amount } from '../../ecs/schema';
import type { World } from '../../ecs/world';
import {
  attack as strike,
  guard as raiseGuard,
  release as letGo,
  weakestEnemy,
} from '../../systems/combat/rounds';
import { figure } from '../../systems/figures';
import { command } from '../command';
import { cannotPay, refusal, type Refusal } from '../refusal';
import { during, unlessPhase } from './phases';

/** An enemy's id. Without one, a command means the weakest enemy. */
export const targetSchema = amount.optional();

export function targetOf(world: World, id: number | undefined): EntityId {
  return (id === undefined ? weakestEnemy(world) : enemyWithId(world, id))!;
}

export function cannotTarget(world: World, id: number | undefined): Refusal | undefined {
  return (
    unlessPhase(world, 'fight') ?? (targetOf(world, id) === undefined ? refusal('noSuchTarget') : undefined)
  );
}

export const everyTarget = during('fight', (world) =>
  allEnemies(world).map((enemy) => ({ target: world.components.Enemy.id[enemy] })),
);

const attack = command(
  'attack',
  { target: targetSchema },
  {
    refuse: (world, { target }) => cannotTarget(world, target),
    run: (world, { target }) => strike(world, targetOf(world, target)),
    offers: everyTarget,
  },
);

const guard = command(
  'guard',
  {},
  {
    refuse: (world) => unlessPhase(world, 'fight'),
    run: raiseGuard,
    offers: () => [{}],
  },
);

function cannotRelease(world: World, enemy: EntityId): Refusal | undefined {
  const { kind, health, maxHealth } = world.components.Enemy;
  if (isBoss(kind[enemy]) || kind[enemy] === 'hermit') return refusal('mustFace');
  if (health[enemy] >= maxHealth[enemy] * COMBAT.releaseBelow) return refusal('tooStrong');
  return cannotPay(world, { yinde: figure(world, 'releaseCost') });
}

const release = command(
  'release',
  { target: targetSchema },
  {
    refuse: (world, { target }) =>
      cannotTarget(world, target) ?? cannotRelease(world, targetOf(world, target)),
    run: (world, { target }) => letGo(world, targetOf(world, target)),
    offers: everyTarget,
  },
);

export const FIGHT_COMMANDS = [attack, guard, release];
