import type { Language } from '../../src/data/text';
import { TRIAL } from '../../src/data/trial/numbers';
import { caseOf, otherNature, type Case } from '../../src/rules/cases';
import { seedFrom } from '../../src/rules/digest';
import { drawsFrom, shuffled } from '../../src/rules/random';
import { cleanLives } from './thumbs';

const LETTERS = 'ABCD';

/** Every case that has a right verdict. A life comes once in each half, so the first half is read wholly cold. */
function blindCases(language: Language): Case[] {
  const draw = drawsFrom(seedFrom(language));
  const seed = (): number => Math.floor(draw() * 2 ** 30);
  const first = cleanLives().map((life) => caseOf(life, draw() < 0.5 ? 'good' : 'wicked', seed()));
  const second = first.map(({ life, truth }) => caseOf(life, otherNature(truth), seed()));
  return [...shuffled(first, draw), ...shuffled(second, draw)];
}

/** Lines such as `12 good` or `12 A C`, by case number. */
export function repliesIn(text: string): Map<number, string> {
  return new Map(
    [...text.matchAll(/^\W*(\d+)[^\p{L}\n]+(.+)$/gmu)].map(([, number, reply]) => [
      Number(number),
      reply.trim(),
    ]),
  );
}

/** No witness is shown. With `asked`, only the questions that it names for a case are answered. */
export function sheet(language: Language, asked?: ReadonlyMap<number, string>): string {
  const pages = blindCases(language).map(({ life, register, answers }, index) => {
    const put = asked ? (asked.get(index + 1)?.match(/[A-D]/g) ?? []).slice(0, TRIAL.asks).join('') : LETTERS;
    return [
      `${index + 1}. ${life.name[language]} · ${life.line[language]}`,
      `   “${life.plea[language]}”`,
      ...register.map(({ text }) => `   - ${text[language]}`),
      ...answers.map(({ heading, text }, place) =>
        `   ${LETTERS[place]}. ${heading![language]} ${put.includes(LETTERS[place]) ? `→ ${text[language]}` : ''}`.trimEnd(),
      ),
    ].join('\n');
  });
  return pages.join('\n\n');
}

export function key(language: Language): string {
  return blindCases(language)
    .map(({ life, truth }, index) => `${index + 1} ${truth} ${life.id}`)
    .join('\n');
}

/** A case with no reply counts as missed. */
export function score(language: Language, replies: ReadonlyMap<number, string>): string {
  const names = { good: /^(good|善)/i, wicked: /^(wicked|恶)/i };
  const marked = blindCases(language).map(({ life, truth }, index) => ({
    right: names[truth].test(replies.get(index + 1) ?? ''),
    name: `${index + 1} ${life.id} (${truth})`,
  }));
  const share = (part: typeof marked): string =>
    `${part.filter(({ right }) => right).length} of ${part.length}`;
  return [
    `Right: ${share(marked)}; in the first half, ${share(marked.slice(0, marked.length / 2))}.`,
    ...marked.filter(({ right }) => !right).map(({ name }) => `Missed ${name}`),
  ].join('\n');
}
