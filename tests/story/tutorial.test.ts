import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SECTIONS, type SectionId } from '../../src/data/story/handbook';
import { LESSON_IDS } from '../../src/data/story/lessons';
import { setLevel } from '../../src/ecs/realm/buildings';
import { offerView, openSession, type Session } from '../../src/game';
import { handbookView, lessonView } from '../../src/game/story/views';
import { addTally } from '../../src/systems/ruler/tallies';
import { scenario } from '../support/scenario';
import { after, inChapter, refusalOf } from './support';

const lessonOf = (game: Session) => game.look(lessonView)?.id;

test('the first run teaches each of its moments as it comes, and then it is time to build', () => {
  const game = scenario().start();
  const taught = new Set<string | undefined>();
  while (game.view().deliveries === 0 || game.view().phase !== 'contract') {
    taught.add(lessonOf(game));
    game.play(game.actions()[0]);
  }
  expect([...taught]).toEqual(expect.arrayContaining(['contract', 'roll', 'nudge', 'fork', 'judge']));
  expect(game.look(lessonView)).toMatchObject({ id: 'build', step: 3, place: { building: 'yanwangHall' } });
});

test('lessons on the realm come one at a time, each ended by doing it', () => {
  const game = scenario().tally('runsBegun', 3).tally('deliveries', 3).built('yanwangHall').start();
  expect(lessonOf(game)).toBe('collect');
  after(game, (world) => addTally(world, 'collections'));
  expect(lessonOf(game)).toBe('upgrade');
  after(game, (world) => setLevel(world, 'yanwangHall', 2));
  expect(lessonOf(game)).toBe('hire');
});

test('an older game is taught each new thing once it has it', () => {
  const game = scenario().tally('runsBegun', 40).tally('deliveries', 40).built('yanwangHall').start();
  expect(game.look(lessonView)).toMatchObject({ id: 'offer', step: null });
  const taken = () => game.play(game.look(offerView)!.pieces[0].take.command);
  taken();
  expect(lessonOf(game)).toBe('collect');
  after(game, (world) => addTally(world, 'hardContracts', 2));
  taken();
  taken();
  expect(lessonOf(game)).toBe('die');
  game.play({ type: 'movePiece', place: 'die', from: { at: 1 }, to: { at: 2 } });
  expect(lessonOf(game)).toBe('collect');
});

test('one lesson or all of them can be skipped, once', () => {
  const game = scenario().start();
  game.play({ type: 'skipLesson', lesson: 'contract' });
  expect(refusalOf(game, { type: 'skipLesson', lesson: 'contract' })).toBe('noSuchLesson');
  game.playUntil('roll');
  expect(lessonOf(game)).toBe('roll');
  game.play({ type: 'skipTutorial' });
  expect(lessonOf(game)).toBeUndefined();
  expect(refusalOf(game, { type: 'skipTutorial' })).toBe('noSuchLesson');
});

test('skipping or reloading at any step changes nothing about how the first runs go', () => {
  const play = (meddling: string[]) => {
    let game: Session = scenario().start();
    for (let step = 0; step < 40; step++) {
      const what = meddling[step];
      if (what === 'reload') game = openSession(game.save());
      else if (what === 'scene') game.dispatch({ type: 'closeScene', scene: 'opening:1' });
      else if (what === 'all') game.dispatch({ type: 'skipTutorial' });
      else game.dispatch({ type: 'skipLesson', lesson: what } as never);
      game.dispatch(game.actions()[0]);
    }
    return game.view();
  };
  const plain = play([]);
  const meddling = fc.array(fc.constantFrom<string>('reload', 'scene', 'all', ...LESSON_IDS), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(meddling, (steps) => void expect(play(steps)).toEqual(plain)),
    { seed: 3, numRuns: 6 },
  );
});

test('the handbook fills as things are met', () => {
  const game = inChapter(3).level(10).start();
  const filled = () =>
    (Object.keys(SECTIONS) as SectionId[]).map((section) => game.look(handbookView, section).entries.length);
  expect(filled().slice(2)).toEqual([0, 1, 0, 0, 0]);
  const before = filled()[0];
  for (let run = 0; run < 6; run++) game.playUntil('receipt');
  game.play(game.look(offerView)!.pieces[0].take.command);
  expect(filled()[0]).toBeGreaterThan(before);
  expect(Math.min(...filled())).toBeGreaterThan(0);
});
