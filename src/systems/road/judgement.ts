import type { EntityId } from 'bitecs';
import { GRADES } from '../../data/ids';
import { PAY } from '../../data/road/numbers';
import { GRADE_DEFS, JUDGEMENT, type Answer } from '../../data/road/souls';
import { OLD_YAMA } from '../../data/story/oldYama';
import { passengerOf, soulsAboard } from '../../ecs/road/souls';
import type { Passenger, Receipt } from '../../ecs/road/state';
import type { Hearing } from '../../ecs/trial/state';
import type { World } from '../../ecs/world';
import { giveStray } from '../ruler/inventory';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';
import { statOf } from '../stats';
import { newHearing } from '../trial/hearing';
import { hearingsOf } from '../trial/record';
import { closeCase, type Decision } from '../trial/verdict';
import { runOf, worthOf } from './situation';

/** The old king, whom the story needs across. */
export function isAwaited(soul: Passenger): boolean {
  return soul.life === OLD_YAMA.id;
}

/** The soul that a witness has spoken of stands trial; else the one tried least often, and of those the highest grade. */
export function defendant(world: World): EntityId {
  const rank = (entity: EntityId): number => {
    const soul = passengerOf(world, entity);
    if (isAwaited(soul)) return Infinity;
    if (soul.life === runOf(world).hearing?.life) return GRADES.length;
    return GRADES.indexOf(soul.grade) - GRADES.length * hearingsOf(world, soul.life);
  };
  return soulsAboard(world).reduce((best, soul) => (rank(soul) > rank(best) ? soul : best));
}

/** The defendant's case, as far as it has been heard. */
export function hearingOf(world: World): Hearing {
  const [{ hearing }, { life }] = [runOf(world), passengerOf(world, defendant(world))];
  return hearing?.life === life ? hearing : newHearing(life);
}

export function askQuestion(world: World, question: number): void {
  const hearing = hearingOf(world);
  runOf(world).hearing = { ...hearing, asked: [...hearing.asked, question] };
  world.emit({ type: 'questioned', life: hearing.life, question });
}

export function bribeOf(world: World, soul: Passenger): number {
  const fee = PAY.soul * GRADE_DEFS[soul.grade].worth * worthOf(world) * statOf(world, 'handFee');
  return Math.round(fee * JUDGEMENT.bribe * statOf(world, 'bribe'));
}

/** Undefined when no clerk is appointed. No clerk withholds the old king. */
export function clerkVerdict(world: World): Answer | undefined {
  const { clerk } = world.road;
  if (clerk === 'off') return undefined;
  const soul = passengerOf(world, defendant(world));
  return clerk === 'honest' || (clerk === 'withhold' && isAwaited(soul)) ? 'clerk' : clerk;
}

export function judge(world: World, soul: Passenger, decision: Decision): Receipt['judged'] {
  const { verdict, finding, proven } = closeCase(world, hearingOf(world), decision);
  const bribe = verdict === 'bribe' ? bribeOf(world, soul) : 0;
  world.emit({ type: 'judged', soul, verdict, correct: finding === 'just', finding, proven });
  if (verdict === 'bribe') {
    gain(world, 'coins', bribe, 'bribes');
    gain(world, 'yezhang', JUDGEMENT.bribeSin, 'bribes');
    addTally(world, 'bribes');
  } else if (verdict === 'withhold') {
    giveStray(world, soul.grade);
    addTally(world, 'withheld');
  }
  return { ...soul, verdict, bribe };
}
