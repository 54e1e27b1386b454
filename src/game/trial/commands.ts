import { z } from 'zod';
import { amount } from '../../data/content/language';
import { ANSWERS, NATURES, QUESTIONS } from '../../data/road/souls';
import { TRIAL } from '../../data/trial/numbers';
import type { Hearing } from '../../ecs/trial/state';
import type { World } from '../../ecs/world';
import { tableOf } from '../../rules/cases';
import { deliver } from '../../systems/road/ending';
import { askQuestion, hearingOf } from '../../systems/road/judgement';
import { asksLeft, nextCase } from '../../systems/trial/hearing';
import { command } from '../command';
import { refusal, type Refusal } from '../refusal';
import { during, unlessPhase } from '../road/phases';

function placesOnTable(world: World, hearing: Hearing): number[] {
  return [...tableOf(nextCase(world, hearing.life), hearing).keys()];
}

function cannotAsk(hearing: Hearing, question: number): Refusal | undefined {
  if (hearing.asked.includes(question)) return refusal('alreadyAsked');
  return asksLeft(hearing) > 0 ? undefined : refusal('noMoreQuestions', { count: TRIAL.asks });
}

const ask = command(
  'ask',
  { question: amount.max(QUESTIONS - 1) },
  {
    refuse: (world, { question }) => unlessPhase(world, 'judge') ?? cannotAsk(hearingOf(world), question),
    run: (world, { question }) => askQuestion(world, question),
    offers: during('judge', () => Array.from({ length: QUESTIONS }, (_, question) => ({ question }))),
  },
);

const judge = command(
  'judge',
  {
    verdict: z.enum(ANSWERS),
    /** What the ruler points at, by its place on the table. */
    evidence: amount.optional(),
  },
  {
    refuse: (world, { evidence }) =>
      unlessPhase(world, 'judge') ??
      (evidence === undefined || placesOnTable(world, hearingOf(world)).includes(evidence)
        ? undefined
        : refusal('noSuchEvidence')),
    run: (world, decision) => deliver(world, decision),
    offers: during('judge', (world) => [
      ...ANSWERS.map((verdict) => ({ verdict })),
      ...NATURES.flatMap((verdict) =>
        placesOnTable(world, hearingOf(world)).map((evidence) => ({ verdict, evidence })),
      ),
    ]),
  },
);

export const TRIAL_COMMANDS = [judge, ask];
