import type { EntityId } from 'bitecs';
import { COMBAT } from '../../data/road/numbers';
import { STANCE } from '../../ecs/travel/components';
import { sheetOf, type EnemySheet } from '../../ecs/travel/enemies';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { blockChance, blowDamage, blowShare, dodgeChance, type NumberedAct } from '../../rules/combat';
import { drawAt } from '../../rules/random';
import type { Stats } from '../../rules/stats';
import { runOf } from '../road/situation';
import { practise } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { statOf } from '../stats';
import { conditionsOf } from '../travel/conditions';
import { fire } from '../triggers';
import { damageTo, wound } from './strikes';

/* What an enemy's blow does to a traveller. */

/** What an act would do if it were neither dodged, blocked nor guarded. Zero for one that is no blow. */
export function fullDamage({ attack }: EnemySheet, { blow }: NumberedAct, stats: Stats): number {
  return Math.ceil(blowDamage(attack * blow, stats.defense));
}

/** 魔法护盾 is used up by the blow that it stops. */
function usesWard(world: World): boolean {
  const fight = runOf(world).fight!;
  const { warded } = fight;
  fight.warded = false;
  return warded;
}

/** 金刚不坏 raises a fallen ruler, once a run. */
function rise(world: World, traveller: EntityId): void {
  const { spent } = runOf(world);
  if (spent.includes('golden_body') || !practise(world, 'golden_body')) return;
  spent.push('golden_body');
  world.components.Fighter.health[traveller] = Math.ceil(statOf(world, 'maxHealth') * COMBAT.riseShare);
  world.emit({ type: 'rose' });
}

function reflect(
  world: World,
  party: Party,
  traveller: EntityId,
  enemy: EntityId,
  { blow }: NumberedAct,
): void {
  if (!practise(world, 'spirit_guard')) return;
  const force = sheetOf(world, enemy).attack * blow * COMBAT.reflectShare;
  wound(world, party, traveller, enemy, damageTo(world, party, traveller, enemy, force), 'reflection');
}

/** A blow is tested for dodge, then for a ward, a block and a guard. Returns whether it got through them all. */
export function meetBlow(
  world: World,
  party: Party,
  traveller: EntityId,
  enemy: EntityId,
  act: NumberedAct,
): boolean {
  const {
    Dice,
    Fighter: { health, stance, number, wards },
  } = world.components;
  const { stats, sheltered } = conditionsOf(world, party, traveller);
  const sheet = sheetOf(world, enemy);
  const guarding = (stance[traveller] & STANCE.poised) !== 0;
  const share = blowShare(
    dodgeChance(stats.speed, sheet.speed),
    blockChance(stats.defense),
    drawAt(Dice.chances, traveller),
  );
  const spendsWard = share > 0 && !guarding && wards[traveller] > 0;
  if (spendsWard) wards[traveller]--;
  if (share === 0 || spendsWard || (party.rules.skills && usesWard(world))) {
    party.tell?.({
      type: 'enemyActed',
      enemy: number[enemy],
      intent: act.id,
      result: share === 0 ? 'dodged' : 'warded',
      damage: 0,
    });
    return false;
  }

  const damage = Math.ceil(fullDamage(sheet, act, stats) * share * (guarding ? stats.guardShare : 1));
  const result = guarding ? 'guarded' : share < 1 && damage > 0 ? 'blocked' : 'hit';
  party.tell?.({ type: 'enemyActed', enemy: number[enemy], intent: act.id, result, damage });
  const left = Math.max(sheltered ? 1 : 0, health[traveller] - damage);
  if (party.rules.belongings) addTally(world, 'healthLost', health[traveller] - left);
  health[traveller] = left;
  if (party.rules.skills) {
    if (left === 0) rise(world, traveller);
    if (guarding && damage > 0) reflect(world, party, traveller, enemy, act);
  }
  if (guarding) fire(world, party, traveller, party.kit.hooks.guard);
  return !guarding;
}
