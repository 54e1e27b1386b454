import { TRAIT_IDS } from '../../src/data/ids';
import { NATURES } from '../../src/data/road/souls';
import type { Life } from '../../src/data/road/types';
import type { Language } from '../../src/data/text';
import { newWorld } from '../../src/game/newWorld';
import { caseOf, tableOf, tells, type Case, type Exhibit } from '../../src/rules/cases';
import { builtInContent } from '../../src/rules/content';
import { clerkRuling, nextCase } from '../../src/systems/trial/hearing';

/** Something that can be counted on the cards without understanding them. */
type Sign = (heard: Case) => number;

const SHUFFLES = 20;
const NEGATIONS: Record<Language, RegExp> = {
  zh: /[不没无别未]/g,
  en: /\b(?:no|not|never|nobody|nothing|none|without)\b|n’t/gi,
};
const EVERYTHING = { asked: [0, 1, 2, 3], witnessed: true };

const giveaway = ({ register, answers }: Case): Exhibit => [...register, ...answers].find(tells)!;

/** The giveaway is included, as if the rule could tell which it is. */
const PARTS: Record<string, (heard: Case) => Exhibit[]> = {
  'all evidence': (heard) => tableOf(heard, EVERYTHING),
  'the first clue': ({ register }) => register.slice(0, 1),
  'the last clue': ({ answers }) => answers.slice(-1),
  'the giveaway': (heard) => [giveaway(heard)],
  'the witness': ({ witness }) => [witness],
};

function signs(): [rule: string, sign: Sign][] {
  const ofWords = (['zh', 'en'] as const).flatMap((language) =>
    Object.entries(PARTS).flatMap(([part, exhibits]): [string, Sign][] => {
      const words = (heard: Case): string =>
        exhibits(heard)
          .map(({ text }) => text[language])
          .join(' ');
      return [
        [`length of ${part} (${language})`, (heard) => words(heard).length],
        [
          `negations in ${part} (${language})`,
          (heard) => words(heard).match(NEGATIONS[language])?.length ?? 0,
        ],
      ];
    }),
  );
  return [
    ['always one verdict', () => 0],
    ['count of clues', (heard) => tableOf(heard, EVERYTHING).length],
    ['position of the giveaway', (heard) => tableOf(heard, EVERYTHING).indexOf(giveaway(heard))],
    ['the soul’s kind', ({ life }) => TRAIT_IDS.indexOf(life.trait)],
    ...ofWords,
  ];
}

/** The share that "good above some line" or "good below it" gets right, at whichever line does best. */
function bestShare(cases: readonly Case[], sign: Sign): number {
  const counted = cases.map((heard) => ({ count: sign(heard), good: heard.truth === 'good' }));
  const shares = [...new Set(counted.map(({ count }) => count))].map(
    (line) => counted.filter(({ count, good }) => count >= line === good).length / cases.length,
  );
  return Math.max(...shares.flatMap((share) => [share, 1 - share]));
}

function clerkShare(lives: readonly Life[]): number {
  const rulings = Array.from({ length: SHUFFLES }, (_, seed) => newWorld({ name: '孟婆', seed })).flatMap(
    (world) => lives.map(({ id }) => clerkRuling(world, id) === nextCase(world, id).truth),
  );
  return rulings.filter(Boolean).length / rulings.length;
}

/** The lives whose cases have a right verdict. */
export const cleanLives = (): Life[] => builtInContent().lives.filter(({ sentences }) => !sentences);

/** How often each rule of thumb finds the verdict, over both truths of every life in many shuffles. */
export function rulesOfThumb(lives: readonly Life[] = cleanLives()): { rule: string; share: number }[] {
  const cases = lives.flatMap((life, index) =>
    NATURES.flatMap((truth) =>
      Array.from({ length: SHUFFLES }, (_, shuffle) => caseOf(life, truth, index * SHUFFLES + shuffle)),
    ),
  );
  return [
    { rule: 'the highlighted button', share: clerkShare(lives) },
    ...signs().map(([rule, sign]) => ({ rule, share: bestShare(cases, sign) })),
  ];
}
