import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIVES } from '../../../src/data/road/lives';
import { TRIAL } from '../../../src/data/trial/numbers';
import {
  boardView,
  fightView,
  judgementView,
  openSession,
  receiptView,
  type Command,
} from '../../../src/game';
import { drawsFrom, pick } from '../../../src/rules/random';
import { offersWaiting } from '../../../src/systems/pieces/offers';
import { postWaiters } from '../../../src/systems/trial/waiting';
import { only } from '../../support/outcomes';
import { scenario, setPlace, setTiles } from '../../support/scenario';
import { carryingOnly, trialOf } from './support';

type Game = ReturnType<ReturnType<typeof scenario>['start']>;

const STEP: Command[] = [{ type: 'roll' }, { type: 'land', nudge: 0 }];
const waiting = (game: Game) =>
  game.look(boardView).flatMap(({ waiter, place }) => (waiter ? `${waiter.role} ${place}` : []));

/** A road with a chest on the sixth tile, for a ruler who has judged before. */
const road = (arranged = scenario()) =>
  arranged
    .tiles({ 6: 'chest' })
    .edit(carryingOnly('examiner'))
    .tally('judgements', 1)
    .edit((world) => void (world.road.run!.waiters = []))
    .edit(postWaiters);

/** The run after a verdict, on an open road. */
const after = ({ world }: Game, ...faces: number[]) =>
  road(
    scenario()
      .level(30)
      .edit((next) => void (next.road.docket = world.road.docket)),
  )
    .rolling(...faces)
    .start();

describe('a witness', () => {
  test('waits beside a chest, and testifies to one who lands there', () => {
    const game = road().rolling(5).start();
    expect(waiting(game)).toEqual(['witness 5']);
    expect(only(game.play(...STEP), 'witnessHeard')).toMatchObject([{ life: 'examiner' }]);
    expect(waiting(game)).toEqual([]);
    game.playUntil('judge');
    expect(game.look(judgementView)!.table.map(({ source }) => source)).toEqual([
      'register',
      'register',
      'witness',
    ]);
  });

  test('goes on ahead once when passed, and then gives up', () => {
    const game = road().rolling(4, 3, 4).start();
    game.play(...STEP, ...STEP);
    expect(waiting(game)).toEqual(['witness 10']);
    game.play(...STEP);
    expect(waiting(game)).toEqual([]);
  });
});

describe('a verdict comes back', () => {
  test('as a villain set free, who fights under his own name until he is beaten', () => {
    const trial = trialOf('examiner', 'wicked');
    trial.play({ type: 'judge', verdict: 'good' });
    const game = after(trial, 4, 3);
    expect(waiting(game)).toContain('foe 7');
    game.play(...STEP, ...STEP);
    expect(game.look(fightView)!.enemies[0].name.en).toBe('Examiner Zhou');
    expect(only(game.playUntil('roll'), 'recaptured')).toMatchObject([{ life: 'examiner' }]);
    expect(waiting(after(game, 1))).toEqual(['witness 5']);
  });

  test('as every third good soul cleared with proof, who brings one offer', () => {
    const trial = trialOf('examiner', 'good', scenario().tally('soulsCleared', TRIAL.gratefulEvery - 1));
    trial.play(trial.askTelling, { type: 'judge', verdict: 'good', evidence: 2 });
    const game = after(trial, 4, 4);
    const offers = offersWaiting(game.world);
    expect(only(game.play(...STEP, ...STEP), 'thanked')).toHaveLength(1);
    expect(offersWaiting(game.world)).toBe(offers + 1);
    expect(waiting(after(game, 1))).toEqual(['witness 5']);
  });
});

test('no life is tried twice until all have been, and no case until all 120 have', () => {
  const game = scenario().start();
  const heard = Array.from({ length: 2 * LIVES.length }, () => {
    game.playUntil('roll');
    setTiles(game.world);
    setPlace(game.world, 29, 'wild');
    game.playUntil('receipt');
    const { soul, truth } = game.look(receiptView)!.judged!;
    return { life: soul.life, truth };
  });
  expect(new Set(heard.slice(0, LIVES.length).map(({ life }) => life)).size).toBe(LIVES.length);
  expect(new Set(heard.map(({ life, truth }) => life + truth)).size).toBe(heard.length);
});

test.each([1, 2, 3])('a reload before any step changes nothing that follows (seed %i)', (seed) => {
  const draw = drawsFrom(seed);
  const game = scenario({ seed }).level(20).start();
  for (let trials = 0; trials < 3;) {
    const isTrial = game.view().phase === 'judge';
    const open = game.actions().filter(({ type }) => type === 'judge' || type === 'ask');
    const asks = open.filter(({ type }) => type === 'ask');
    const command = isTrial ? pick(asks.length > 0 ? asks : open, draw()) : game.actions()[0];
    const reloaded = openSession(game.save());
    expect(reloaded.look(judgementView)).toEqual(game.look(judgementView));
    expect(reloaded.look(receiptView)).toEqual(game.look(receiptView));
    expect(reloaded.dispatch(command)).toEqual(game.dispatch(command));
    expect(reloaded.hash()).toBe(game.hash());
    if (command.type === 'judge') trials++;
  }
});

describe('a save from release 1.0', () => {
  const opened = (name: string) => openSession(readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8'));

  test('in mid-judgement goes on with one of its four verdicts', () => {
    const game = opened('version-1-trial');
    expect(game.look(judgementView)!.questions).toHaveLength(4);
    expect(game.dispatch({ type: 'judge', verdict: 'wicked' }).ok).toBe(true);
    expect(game.view().phase).toBe('receipt');
  });

  test('on a receipt keeps the truth that it was told', () => {
    expect(opened('version-1-receipt').look(receiptView)!.judged).toMatchObject({
      verdict: 'wicked',
      truth: 'wicked',
      finding: 'just',
    });
  });
});
