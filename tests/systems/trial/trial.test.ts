import { describe, expect, test } from 'vitest';
import { rulesOfThumb } from '../../../scripts/trials/thumbs';
import { key, repliesIn, score, sheet } from '../../../scripts/trials/sheets';
import { LIVES } from '../../../src/data/road/lives';
import { NATURES } from '../../../src/data/road/souls';
import { RULING_PAY } from '../../../src/data/trial/numbers';
import {
  handbookView,
  judgementView,
  modelReader,
  receiptView,
  sentencesView,
  type Command,
} from '../../../src/game';
import { caseView } from '../../../src/game/trial/views';
import { wrongVerdicts } from '../../../src/systems/trial/record';
import { gained, only, refused } from '../../support/outcomes';
import { contentWith, scenario } from '../../support/scenario';
import { due, trialOf } from './support';

/** The register's two entries come first on the table. */
const FIRST_ANSWER = 2;
const rule = (verdict: 'good' | 'wicked', evidence?: number): Command => ({
  type: 'judge',
  verdict,
  evidence,
});

describe('a trial', () => {
  test('pays most for the right ruling with the evidence that settles it, and nothing for a wrong one', () => {
    const merit = (ask: 'askTelling' | 'askIdle', verdict: Command) => {
      const game = trialOf('examiner', 'good');
      return gained(game.play(game[ask], verdict), 'yinde', 'fees');
    };
    expect(merit('askTelling', rule('good', FIRST_ANSWER))).toBe(RULING_PAY.proven.yinde);
    expect(merit('askTelling', rule('good', 0))).toBe(RULING_PAY.ruled.yinde);
    expect(merit('askIdle', rule('good', FIRST_ANSWER))).toBe(RULING_PAY.ruled.yinde);
    expect(merit('askTelling', rule('wicked', FIRST_ANSWER))).toBe(0);
  });

  test('takes a premise as proof only once what is read against it has been heard', () => {
    const proven = (ask: 'askTelling' | 'askIdle') => {
      const game = trialOf('pawnbroker', 'wicked');
      const scales = game.look(judgementView)!.table.findIndex(({ text }) => text.en.includes('two scales'));
      return only(game.play(game[ask], rule('wicked', scales)), 'judged')[0].proven;
    };
    expect([proven('askTelling'), proven('askIdle')]).toEqual([true, false]);
  });

  test('allows two different questions, and pointing only at what is on the table', () => {
    const game = trialOf('examiner', 'good');
    expect(refused(game, rule('good', FIRST_ANSWER))).toBe('noSuchEvidence');
    game.play({ type: 'ask', question: 0 });
    expect(refused(game, { type: 'ask', question: 0 })).toBe('alreadyAsked');
    game.play({ type: 'ask', question: 1 });
    expect(refused(game, { type: 'ask', question: 2 })).toBe('noMoreQuestions');
  });

  test('is left to the clerk by the highlighted button, for half the pay when he is right', () => {
    const outcomes = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const game = trialOf('examiner', 'good', scenario({ seed }));
      const events = game.play(game.actions()[0]);
      return `${only(events, 'judged')[0].verdict} ${gained(events, 'yinde', 'fees')}`;
    });
    expect(new Set(outcomes)).toEqual(new Set([`good ${RULING_PAY.ruled.yinde / 2}`, 'wicked 0']));
  });

  test('shows nothing but words that differs by the truth, with every aid built', () => {
    const [good, wicked] = NATURES.map((truth) => {
      const arranged = scenario().built('karmaMirror').built('homeTerrace', 2);
      LIVES.forEach(({ id }) => arranged.edit(due(id, truth)));
      const game = arranged.start();
      const views = LIVES.map(({ id }) => game.look(caseView, { life: id, asked: [3, 0], witnessed: true }));
      return views.map((view) => ({ ...view, table: view.table.map(({ text, ...rest }) => rest) }));
    });
    expect(good).toEqual(wicked);
  });

  test('has an idle question struck out by the terrace, and the telling answer lit by the mirror', () => {
    const game = trialOf('examiner', 'wicked', scenario().built('karmaMirror').built('homeTerrace', 2));
    const struck = game.look(judgementView)!.questions.filter((question) => question.struck);
    expect(struck.map(({ question }) => question)).toEqual([game.askIdle.question]);
    game.play(game.askTelling, game.askIdle);
    expect(game.look(judgementView)!.table.map(({ lit }) => lit)).toEqual([false, false, true, false]);
  });

  test.each(NATURES)('lets a ruling of %s stand in a hard case, and remembers it', (verdict) => {
    const game = trialOf('poisoner', 'good');
    const sentence = LIVES.find(({ id }) => id === 'poisoner')!.sentences![verdict];
    expect(gained(game.play(rule(verdict)), 'yinde', 'fees')).toBe(RULING_PAY.ruled.yinde);
    expect(game.look(receiptView)!.judged).toMatchObject({ finding: 'hard', sentence });
    expect(game.look(sentencesView)).toMatchObject([{ life: 'poisoner', sentence }]);
    expect(game.look(handbookView, 'lives').entries[0].paragraphs).toContainEqual(sentence);
    expect(wrongVerdicts(game.world)).toEqual([]);
  });

  test.each([
    ['good', 'wicked', ['wronged']],
    ['wicked', 'good', ['freed']],
    ['wicked', 'bribe', ['freed']],
    ['good', 'bribe', []],
    ['wicked', 'withhold', []],
    ['wicked', 'wicked', []],
  ] as const)('of a %s soul that ends in "%s" is held against the ruler as %j', (truth, verdict, kinds) => {
    const game = trialOf('examiner', truth);
    game.play({ type: 'judge', verdict });
    expect(wrongVerdicts(game.world)).toEqual(kinds.map((kind) => ({ life: 'examiner', kind })));
  });

  test.each([
    [1, 'just', true],
    [0, 'wrong', false],
  ])('is heard by a model reader of accuracy %i as %s', (accuracy, finding, proven) => {
    const game = trialOf('examiner', 'wicked');
    while (game.view().phase === 'judge') game.play(game.look(modelReader, accuracy));
    expect(game.look(receiptView)!.judged).toMatchObject({ finding, proven });
  });
});

describe('the cases', () => {
  test('are sixty lives, a dozen of them hard', () => {
    expect([LIVES.length, LIVES.filter(({ sentences }) => sentences).length]).toEqual([60, 12]);
  });

  test('give no rule of thumb more than 60%', () => {
    expect(rulesOfThumb().filter(({ share }) => share > 0.6)).toEqual([]);
  });

  test('would be caught if villains talked more', () => {
    const wordy = LIVES.slice(0, 3).map((life) => ({
      ...life,
      witness: { ...life.witness, wicked: { zh: '话'.repeat(99), en: life.witness.wicked.en } },
    }));
    expect(rulesOfThumb(wordy)).toContainEqual({ rule: 'length of the witness (zh)', share: 1 });
  });

  test('can be read blind and marked', () => {
    expect(sheet('en', new Map())).not.toContain('→');
    expect(sheet('en', repliesIn('1. B, D, A')).match(/→/g)).toHaveLength(2);
    expect(score('zh', repliesIn(key('zh')))).toBe('Right: 96 of 96; in the first half, 48 of 48.');
    expect(score('zh', new Map())).toContain('Right: 0 of 96');
  });

  test('are refused as content when nothing but a witness could settle them', () => {
    const [life] = LIVES;
    const questions = life.questions.map(({ ask }) => ({ ask, text: ask }));
    expect(() => contentWith({ lives: [{ ...life, questions }] })).toThrow(/must differ by the truth/);
  });
});
