import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STARTING_DIE_IDS } from '../../src/data/ventures/descent';
import { RULES_VERSION } from '../../src/data/version';
import {
  beltView,
  descentCode,
  dieView,
  newSession,
  readDescentCode,
  readTerms,
  startingDice,
} from '../../src/game';
import { checkOf } from '../../src/game/codes';
import { pieceTag } from '../../src/game/descent/code';
import { scenario } from '../support/scenario';

const built = scenario({ mode: 'descent' })
  .pieces({ belt: ['loneLamp', 'fireWheels'], chisel: 'evenChisel' })
  .start();
const code = built.look(descentCode);

const signed = (body: string): string => `${body}-${checkOf(body)}`;
function problemOf(read: object): string {
  return 'problem' in read ? (read.problem as { en: string }).en : 'none';
}

describe('the code of a Long Descent', () => {
  it('shows the build that it was made from', () => {
    expect(readDescentCode(code)).toMatchObject({
      beaten: 0,
      die: built.look(dieView),
      relics: built.look(beltView).relics,
    });
  });

  it('gives back the seed, the edict and the die', () => {
    const terms = fc.record({
      seed: fc.nat(2 ** 32 - 1),
      edict: fc.nat(10),
      die: fc.constantFrom(...STARTING_DIE_IDS),
    });
    fc.assert(
      fc.property(terms, (asked) => {
        const game = newSession({ name: '孟婆', mode: 'descent', ...asked });
        const { faces } = startingDice().find(({ id }) => id === asked.die)!;
        expect(readDescentCode(game.look(descentCode))).toMatchObject({ terms: asked, die: { faces } });
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  it('names every piece differently', () => {
    const tags = built.look(({ content }) => content.pieces.map(({ id }) => pieceTag(id)));
    expect(new Set(tags).size).toBe(tags.length);
  });

  it.each([
    ['in a sentence', `看我这一趟：${code}。快来`],
    ['in lower case, with dashes', code.toLowerCase().replaceAll('-', '–')],
    ['wrapped, with invisible characters', code.replace(/.{7}/g, '$&\u200b\r\n ')],
    ['in full width', code.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0))],
    ['copied by eye', code.replaceAll('0', 'O').replaceAll('1', 'l')],
  ])('is read %s', (_how, text) => {
    expect(readDescentCode(text)).toMatchObject({ code });
  });

  it.each([
    ['hello', /no descent code/],
    [code.slice(0, -6), /mistyped/],
    [code.replace('-0-0-0-', '-1-0-0-'), /mistyped/],
    ['x'.repeat(10_001), /too long/],
    [signed(`UWD${RULES_VERSION}-9999999999-0-0-0-UUUUUUU`), /A seed is a whole number/],
    [signed(`UWD${RULES_VERSION}-7-11-0-0-UUUUUUU`), /An edict is a whole number from 0 to 10/],
    [signed(`UWD${RULES_VERSION}-7-0-9-0-UUUUUUU`), /no die called “9”/],
    [signed(`UWD${RULES_VERSION}-7-0-0-19-UUUUUUU`), /only 18/],
    [signed(`UWD${RULES_VERSION}-7-0-0-3-U${pieceTag('loneLamp')}UUUUU`), /where it cannot go/],
  ])('is refused with its cause: %#', (text, cause) => {
    expect(problemOf(readDescentCode(text))).toMatch(cause);
  });

  it('warns that other rules may deal another descent', () => {
    expect(readDescentCode(signed('UWD999-7-0-0-18-UUUUUUU'))).toMatchObject({
      beaten: 18,
      caveat: { en: /999/ },
    });
  });
});

describe('the terms of a link', () => {
  it('are read as people type them', () => {
    expect(readTerms({ seed: ' ４２ ', edict: '10', die: 'Hunter' })).toEqual({
      seed: 42,
      edict: 10,
      die: 'hunter',
    });
  });

  it.each(['', '-1', '1.5', '1e3', 'abc', '4294967296'])('refuse the seed “%s”, and quote it', (seed) => {
    expect(problemOf(readTerms({ seed, edict: '0', die: 'bare' }))).toContain(`“${seed}” is not`);
  });
});
