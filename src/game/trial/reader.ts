import type { World } from '../../ecs/world';
import { otherNature, tableOf, tells } from '../../rules/cases';
import { hearingOf } from '../../systems/road/judgement';
import { asksLeft, chanceIn, nextCase } from '../../systems/trial/hearing';
import type { Command } from '../commands';

/**
 * A bot cannot read, so this stands in for a reader who sees through a share of cases. It looks at the truth, as no
 * view may, and no screen uses it. Such a reader puts every question allowed, and then rules and points.
 */
export function modelReader(world: World, accuracy: number): Command {
  const hearing = hearingOf(world);
  const heard = nextCase(world, hearing.life);
  const seesIt = chanceIn(world, hearing.life, 'reader') < accuracy;
  if (asksLeft(hearing) > 0) {
    const open = [...heard.answers.keys()].filter((question) => !hearing.asked.includes(question));
    return { type: 'ask', question: open.find((each) => tells(heard.answers[each]) === seesIt) ?? open[0] };
  }
  return seesIt
    ? { type: 'judge', verdict: heard.truth, evidence: tableOf(heard, hearing).findIndex(tells) }
    : { type: 'judge', verdict: otherNature(heard.truth) };
}
