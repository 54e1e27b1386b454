import { INTENT_IDS, INTENTS, type Intent } from '../data/road/enemies';
import { COMBAT } from '../data/road/numbers';

/** An even contest where both sides are zero. */
function shareOf(mine: number, theirs: number): number {
  return mine + theirs === 0 ? 0.5 : mine / (mine + theirs);
}

export function hitChance(attack: number, enemyDefense: number): number {
  return shareOf(attack, enemyDefense);
}

export function criticalChance(luck: number): number {
  return Math.min(1, COMBAT.critical + COMBAT.criticalPerLuck * luck);
}

export function dodgeChance(speed: number, enemySpeed: number): number {
  return COMBAT.dodge * shareOf(speed, enemySpeed);
}

export function blockChance(defense: number): number {
  return Math.min(1, COMBAT.block + COMBAT.blockPerDefense * defense);
}

/** What one draw makes of a hit: a critical, a clean hit, or the graze that a miss is. */
export function strikePower(hit: number, critical: number, draw: number): number {
  if (draw >= hit) return COMBAT.grazePower;
  return draw < hit * critical ? COMBAT.criticalPower : 1;
}

/** How much of a blow gets through: it is tested for dodge, then for block. */
export function blowShare(dodge: number, block: number, draw: number): number {
  if (draw < dodge) return 0;
  return draw < dodge + (1 - dodge) * block ? COMBAT.blockShare : 1;
}

export function blowDamage(enemyAttack: number, defense: number): number {
  return (enemyAttack * 100) / (100 + defense);
}

/** Whether finishing this round burns a turn of incense. */
export function roundBurnsIncense(round: number): boolean {
  return round > COMBAT.freeRounds && (round - COMBAT.freeRounds) % 2 === 1;
}

/** An act with every field filled in, so that the systems see objects of one shape. */
export interface NumberedAct {
  id: Intent;
  isBlow: boolean;
  blow: number;
  takesSoul: boolean;
}

/** In the order of INTENT_IDS. */
export const NUMBERED_ACTS: readonly NumberedAct[] = INTENT_IDS.map((id) => {
  const { blow, threatens } = INTENTS[id];
  return { id, isBlow: blow !== undefined, blow: blow ?? 0, takesSoul: threatens === 'soul' };
});
