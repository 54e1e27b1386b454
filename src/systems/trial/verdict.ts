import type { Answer, Finding, Verdict } from '../../data/road/souls';
import { RULING_PAY, TRIAL } from '../../data/trial/numbers';
import type { Hearing, Ruling } from '../../ecs/trial/state';
import type { World } from '../../ecs/world';
import { settles, tableOf } from '../../rules/cases';
import { noteMet } from '../road/met';
import { gain } from '../ruler/purses';
import { addTally, tally } from '../ruler/tallies';
import { clerkRuling, nextCase } from './hearing';
import { record, wrongOf } from './record';

/** `evidence` is a place on the table. */
export interface Decision {
  verdict: Answer;
  evidence?: number;
}

export function findingOf(
  { content }: World,
  { life, truth, verdict }: Pick<Ruling, 'life' | 'truth'> & { verdict: Verdict },
): Finding {
  if (verdict === 'bribe' || verdict === 'withhold') return verdict;
  if (content.lifeById.get(life)!.sentences) return 'hard';
  return verdict === truth ? 'just' : 'wrong';
}

function payFor(world: World, { by, proven }: Pick<Ruling, 'by' | 'proven'>): void {
  const { yinde, prestige } = RULING_PAY[by === 'clerk' ? 'clerk' : proven ? 'proven' : 'ruled'];
  gain(world, 'yinde', yinde, 'fees');
  gain(world, 'prestige', prestige, 'fees');
  if (proven) addTally(world, 'provenVerdicts');
}

/** Ends a hearing: pays for a right ruling, enters it in the docket, and decides whether the soul will be back. */
export function closeCase(
  world: World,
  hearing: Hearing,
  decision: Decision,
): { verdict: Verdict; finding: Finding; proven: boolean } {
  const { life } = hearing;
  const heard = nextCase(world, life);
  const { truth } = heard;
  const by = decision.verdict === 'clerk' ? 'clerk' : 'ruler';
  const verdict = decision.verdict === 'clerk' ? clerkRuling(world, life) : decision.verdict;
  const finding = findingOf(world, { life, truth, verdict });
  const stands = finding === 'just' || finding === 'hard';
  const table = tableOf(heard, hearing);
  const proven =
    stands && by === 'ruler' && decision.evidence !== undefined && settles(table, table[decision.evidence]);

  if (stands) payFor(world, { by, proven });
  if (finding === 'just') addTally(world, 'trueVerdicts');
  if (finding === 'wrong') addTally(world, 'wrongVerdicts');
  const cleared = proven && finding === 'just' && truth === 'good';
  if (cleared) addTally(world, 'soulsCleared');
  const grateful = cleared && tally(world, 'soulsCleared') % TRIAL.gratefulEvery === 0;
  const returns = grateful ? 'friend' : wrongOf(world, { life, truth, verdict }) === 'freed' ? 'foe' : null;
  record(world, { life, truth, verdict, by, proven, returns });
  addTally(world, 'judgements');
  noteMet(world, 'life', life);
  return { verdict, finding, proven };
}
