import { TRIAL } from '../../data/trial/numbers';
import type { Nature } from '../../data/road/types';
import type { Hearing } from '../../ecs/trial/state';
import type { World } from '../../ecs/world';
import { caseOf, otherNature, type Case } from '../../rules/cases';
import { seedFrom } from '../../rules/digest';
import { unitOf } from '../../rules/random';
import { hearingsOf, rulingOn } from './record';

/* A case is a function of the seed and the docket, so nothing that happens before its verdict can change it. */

function seedOf(world: World, life: string, use: string): number {
  return seedFrom(`${world.seed} ${life} ${hearingsOf(world, life)} ${use}`);
}

/** A number in [0, 1) that belongs to a life's next trial. */
export function chanceIn(world: World, life: string, use: string): number {
  return unitOf(seedOf(world, life, use));
}

/** A life's next case. Every second trial has the truth that the one before had not. */
export function nextCase(world: World, life: string): Case {
  const last = rulingOn(world, life);
  const drawn = chanceIn(world, life, 'truth') < 0.5 ? 'good' : 'wicked';
  const truth = last && last.hearings % 2 === 1 ? otherNature(last.truth) : drawn;
  return caseOf(world.content.lifeById.get(life)!, truth, seedOf(world, life, 'order'));
}

export function newHearing(life: string): Hearing {
  return { life, asked: [], witnessed: false };
}

export function asksLeft({ asked }: Hearing): number {
  return Math.max(0, TRIAL.asks - asked.length);
}

/** The clerk reads nothing, so no evidence and no aid makes him better. */
export function clerkRuling(world: World, life: string): Nature {
  const { truth } = nextCase(world, life);
  return chanceIn(world, life, 'clerk') < TRIAL.clerkRight ? truth : otherNature(truth);
}
