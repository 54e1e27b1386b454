import type { EntityId } from 'bitecs';
import { GRADES } from '../../data/ids';
import { PAY } from '../../data/road/numbers';
import { GRADE_DEFS, JUDGEMENT, type Verdict } from '../../data/road/souls';
import type { Clue, Nature } from '../../data/road/types';
import { OLD_YAMA } from '../../data/story/oldYama';
import { lifeOf, passengerOf, soulsAboard } from '../../ecs/road/souls';
import type { Passenger, Receipt } from '../../ecs/road/state';
import type { World } from '../../ecs/world';
import { giveStray } from '../ruler/inventory';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';
import { statOf } from '../stats';
import { record } from '../trial/record';
import { hasMet, noteMet } from './met';
import { worthOf } from './situation';

/** The soul of the highest grade stands trial; among equals, one whose story has not been heard. */
export function defendant(world: World): EntityId {
  const rank = (soul: EntityId): number => {
    const { grade, life } = passengerOf(world, soul);
    return 2 * GRADES.indexOf(grade) + (hasMet(world, 'life', life) ? 0 : 1);
  };
  return soulsAboard(world).reduce((best, soul) => (rank(soul) > rank(best) ? soul : best));
}

export function cluesShown(world: World, soul: Passenger): Clue[] {
  return lifeOf(world, soul).clues.slice(0, statOf(world, 'clues'));
}

/** What the evidence on the table points to: a lie exposed, else the last word among the clues. */
export function likelyNature(world: World, soul: Passenger): Nature {
  const life = lifeOf(world, soul);
  if (hasMet(world, 'life', life.id) || (life.lies && statOf(world, 'seesLies') > 0)) return life.truth;
  return cluesShown(world, soul).at(-1)?.leans ?? 'good';
}

export function bribeOf(world: World, soul: Passenger): number {
  const fee = PAY.soul * GRADE_DEFS[soul.grade].worth * worthOf(world) * statOf(world, 'handFee');
  return Math.round(fee * JUDGEMENT.bribe * statOf(world, 'bribe'));
}

/** The old king, whom the story needs across. */
export function isAwaited(soul: Passenger): boolean {
  return soul.life === OLD_YAMA.id;
}

/** Undefined when no clerk is appointed. No clerk withholds the old king. */
export function clerkVerdict(world: World): Verdict | undefined {
  const { clerk } = world.road;
  if (clerk === 'off') return undefined;
  const soul = passengerOf(world, defendant(world));
  return clerk === 'honest' || (clerk === 'withhold' && isAwaited(soul)) ? likelyNature(world, soul) : clerk;
}

export function judge(world: World, soul: Passenger, verdict: Verdict): Receipt['judged'] {
  const correct = verdict === lifeOf(world, soul).truth;
  const bribe = verdict === 'bribe' ? bribeOf(world, soul) : 0;
  world.emit({ type: 'judged', soul, verdict, correct });
  if (correct) {
    gain(world, 'yinde', JUDGEMENT.yinde, 'fees');
    gain(world, 'prestige', JUDGEMENT.prestige, 'fees');
    addTally(world, 'trueVerdicts');
  } else if (verdict === 'bribe') {
    gain(world, 'coins', bribe, 'bribes');
    gain(world, 'yezhang', JUDGEMENT.bribeSin, 'bribes');
    addTally(world, 'bribes');
  } else if (verdict === 'withhold') {
    giveStray(world, soul.grade);
    addTally(world, 'withheld');
  } else {
    addTally(world, 'wrongVerdicts');
  }
  addTally(world, 'judgements');
  noteMet(world, 'life', soul.life);
  record(world, {
    life: soul.life,
    truth: lifeOf(world, soul).truth,
    verdict,
    by: 'ruler',
    proven: false,
    returned: false,
  });
  return { ...soul, verdict, bribe };
}
