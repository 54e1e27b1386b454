import type { EntityId } from 'bitecs';
import type { SkillId } from '../../data/ids';
import { COMBAT, PAY } from '../../data/road/numbers';
import { SKILLS } from '../../data/ruler/skills';
import type { Striker } from '../../ecs/road/events';
import { MOST_IN_COLUMN, NOBODY, STANCE } from '../../ecs/travel/components';
import { dismissEnemy, sheetOf } from '../../ecs/travel/enemies';
import type { Party } from '../../ecs/travel/party';
import { countUp } from '../../ecs/travel/trail';
import type { World } from '../../ecs/world';
import { criticalChance, hitChance, strikePower } from '../../rules/combat';
import type { Conditions } from '../../rules/conditions';
import { drawAt } from '../../rules/random';
import type { Stats } from '../../rules/stats';
import { conditionsOf } from '../travel/conditions';
import { findLoot } from '../travel/vitals';
import { fire } from '../triggers';
import { forceOnWarden, turningPoint, wardenOf } from '../ventures/wardens';

/* What a traveller does to its enemies. */

export function killCoins({ worth }: Conditions): number {
  return PAY.kill * worth;
}

/** Takes an enemy out of the fight. One that is released leaves no loot. */
export function fell(
  world: World,
  party: Party,
  traveller: EntityId,
  enemy: EntityId,
  released: boolean,
): void {
  party.tell?.({
    type: 'enemyFell',
    enemy: world.components.Fighter.number[enemy],
    kind: sheetOf(world, enemy).kind.id,
    released,
  });
  dismissEnemy(world, traveller, enemy);
  if (!released) findLoot(world, party, traveller, killCoins(conditionsOf(world, party, traveller)));
  countUp(world.components.Traveller.kills, traveller);
  fire(world, party, traveller, party.kit.hooks.kill);
}

export function damageTo(
  world: World,
  party: Party,
  traveller: EntityId,
  enemy: EntityId,
  force: number,
): number {
  const shield = world.components.Fighter.stance[enemy] & STANCE.shielded ? COMBAT.shieldShare : 1;
  const might =
    party.ground && enemy === wardenOf(world, party, traveller) ? forceOnWarden(world, party, traveller) : 1;
  return Math.max(1, Math.round(force * shield * might));
}

export function wound(
  world: World,
  party: Party,
  traveller: EntityId,
  enemy: EntityId,
  damage: number,
  by: Striker,
  skill: SkillId | null = null,
  quality: 'graze' | 'hit' | 'critical' = 'hit',
): void {
  const { health, number } = world.components.Fighter;
  const least = party.ground ? turningPoint(world, party, traveller, enemy) : 0;
  const left = (health[enemy] = Math.max(least, health[enemy] - damage));
  party.tell?.({ type: 'struck', enemy: number[enemy], by, skill, damage, left, quality });
  if (left === 0) fell(world, party, traveller, enemy, false);
  else if (left === least) {
    Object.assign(world.components.Footing[traveller], { phase: 2, meter: 0 });
    party.tell?.({ type: 'wardenTurned', enemy: number[enemy] });
  }
}

/** The force of a clean hit, with a skill's multiplier. The first after a guard is heavier. */
export function forceOf(world: World, traveller: EntityId, stats: Stats, multiplier: number): number {
  const poise = world.components.Fighter.stance[traveller] & STANCE.poised ? COMBAT.poisedPower : 1;
  return stats.attack * stats.damage * multiplier * poise;
}

export function strike(
  world: World,
  party: Party,
  traveller: EntityId,
  enemy: EntityId,
  skill: SkillId | null,
): void {
  const { stats } = conditionsOf(world, party, traveller);
  const hit = hitChance(stats.attack, sheetOf(world, enemy).defense);
  const power = strikePower(
    hit,
    criticalChance(stats.luck),
    drawAt(world.components.Dice.chances, traveller),
  );
  const multiplier = skill === null ? 1 : (SKILLS[skill].casting!.power ?? 1);
  const { excess, health } = world.components.Fighter;
  const damage = damageTo(
    world,
    party,
    traveller,
    enemy,
    forceOf(world, traveller, stats, multiplier) * power + excess[traveller],
  );
  excess[traveller] = stats.overkill > 0 ? Math.min(MOST_IN_COLUMN, Math.max(0, damage - health[enemy])) : 0;
  wound(
    world,
    party,
    traveller,
    enemy,
    damage,
    'ruler',
    skill,
    power > 1 ? 'critical' : power < 1 ? 'graze' : 'hit',
  );
}

/** Hits every enemy for a multiple of attack, and never misses. */
export function blast(world: World, party: Party, traveller: EntityId, power: number): void {
  const { next } = world.components.Fighter;
  const { attack } = conditionsOf(world, party, traveller).stats;
  for (let enemy = next[traveller]; enemy !== NOBODY;) {
    // Read first, since a fall takes this one out of the chain.
    const following = next[enemy];
    wound(
      world,
      party,
      traveller,
      enemy,
      damageTo(world, party, traveller, enemy, power * attack),
      'talisman',
    );
    enemy = following;
  }
}
