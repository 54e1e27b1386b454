import { expect, test } from 'vitest';
import { LESSON_IDS, type LessonId } from '../../src/data/story/lessons';
import { bowlView, countView, groundView, hasPieces, lessonView, rollView } from '../../src/game';
import { scenario, setHealth } from '../support/scenario';
import { unhurtUntil } from './support';

/** A strong ruler who has heard every lesson but one. */
const taught = (lesson: LessonId) =>
  scenario()
    .level(60)
    .tally('relicsTaken', 1)
    .tally('depthsCleared', 2)
    .edit(({ story }) => (story.skippedLessons = LESSON_IDS.filter((id) => id !== lesson)));

test.each([
  ['ground', 'land'],
  ['might', 'land'],
  ['haul', 'receipt'],
] as const)('the lesson “%s” comes below ground, and not on an ordinary road', (lesson, phase) => {
  const [above, below] = [taught(lesson).start(), taught(lesson).below('tongue').start()];
  above.playUntil(phase);
  unhurtUntil(below, phase);
  expect([above, below].map((game) => game.look(lessonView)?.id)).toEqual([undefined, lesson]);
});

test('a defeat below shows the bowl on its receipt, and then its lesson', () => {
  const game = taught('bowl')
    .level(1)
    .below('oil')
    .edit((world) => setHealth(world, 1))
    .start();
  game.playUntil('receipt');
  expect(game.look(bowlView)).toMatchObject({ id: 'oil', bowls: 1 });
  game.playUntil('contract');
  expect(game.look(lessonView)?.id).toBe('bowl');
});

test('the count shows the might that the warden will feel', () => {
  const game = scenario()
    .level(60)
    .pieces({ belt: ['loneLamp', 'fireWheels'] })
    .below('tongue')
    .start();
  game.playUntil('receipt');
  expect(game.look(countView)!.might).toBe(game.look(groundView)!.warden!.might);
});

test.each(['oil', 'pillar', 'oxPit', 'bloodPool'] as const)(
  'a rest on %s costs what its card says',
  (depth) => {
    const game = scenario().level(60).below(depth).start();
    for (let turn = 0; turn < 3; turn++) {
      const { harm } = game.look(rollView)!.resting;
      const taken = game
        .play({ type: 'rest' })
        .flatMap((event) => (event.type === 'harmed' ? event.amount : []));
      expect(taken[0] ?? 0).toBe(harm);
    }
  },
);

test('resting is a real choice under steam, and never on an ordinary road', () => {
  const game = scenario().level(60).below('steamer').start();
  if (!game.look(groundView)!.veiled) game.play({ type: 'rest' });
  expect(game.look(rollView)!.resting.helps).toBe(true);
  expect(scenario().at(1).start().look(rollView)!.resting).toEqual({ harm: 0, helps: false });
});

test('a carved die from an earlier life opens the pieces before any offer', () => {
  expect(scenario().start().look(hasPieces)).toBe(false);
  expect(scenario().pieces({ chisel: 'evenChisel' }).start().look(hasPieces)).toBe(true);
});
