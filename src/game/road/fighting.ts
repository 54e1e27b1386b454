import type { EntityId } from 'bitecs';
import { amount } from '../../data/content/language';
import { COMBAT } from '../../data/road/numbers';
import { enemiesOf, sheetOf, weakestEnemy } from '../../ecs/travel/enemies';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { enemyNumbered } from '../../systems/road/situation';
import { statOf } from '../../systems/stats';
import { ATTACK, decide, GUARD } from '../../systems/travel/decisions';
import { command } from '../command';
import { cannotPay, refusal, type Refusal } from '../refusal';
import { during, unlessPhase } from './phases';

/** An enemy's id. Without one, a command means the weakest enemy. */
export const targetSchema = amount.optional();

export function targetOf(world: World, id: number | undefined): EntityId {
  return (id === undefined ? weakestEnemy(world, rulerOf(world)) : enemyNumbered(world, id))!;
}

export function cannotTarget(world: World, id: number | undefined): Refusal | undefined {
  return (
    unlessPhase(world, 'fight') ?? (targetOf(world, id) === undefined ? refusal('noSuchTarget') : undefined)
  );
}

export const everyTarget = during('fight', (world) =>
  enemiesOf(world).map((enemy) => ({ target: world.components.Fighter.number[enemy] })),
);

const attack = command(
  'attack',
  { target: targetSchema },
  {
    refuse: (world, { target }) => cannotTarget(world, target),
    run: (world, { target }) => decide(world, { ...ATTACK, target: targetOf(world, target) }),
    offers: everyTarget,
  },
);

const guard = command(
  'guard',
  {},
  {
    refuse: (world) => unlessPhase(world, 'fight'),
    run: (world) => decide(world, GUARD),
    offers: () => [{}],
  },
);

function cannotRelease(world: World, enemy: EntityId): Refusal | undefined {
  const { kind, maxHealth } = sheetOf(world, enemy);
  if (kind.boss || kind.id === 'hermit') return refusal('mustFace');
  if (world.components.Fighter.health[enemy] >= maxHealth * COMBAT.releaseBelow) return refusal('tooStrong');
  return cannotPay(world, { yinde: statOf(world, 'releaseCost') });
}

const release = command(
  'release',
  { target: targetSchema },
  {
    refuse: (world, { target }) =>
      cannotTarget(world, target) ?? cannotRelease(world, targetOf(world, target)),
    run: (world, { target }) =>
      decide(world, { ...ATTACK, action: 'release', target: targetOf(world, target) }),
    offers: everyTarget,
  },
);

export const FIGHT_COMMANDS = [attack, guard, release];
