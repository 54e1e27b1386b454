import { expect, test } from 'vitest';
import { REMARKS } from '../../src/data/story/remarks';
import { lifeOf } from '../../src/ecs/road/souls';
import { only } from '../support/outcomes';
import { inChapter, walkAndJudge } from './support';

test('the Judge notes a first bribe, and 孟婆 brings that soul up again long after', () => {
  const game = inChapter(1).start();
  const first = walkAndJudge(game, 'bribe');
  const briber = lifeOf(game.world, only(first, 'judged')[0].soul).name;
  expect(only(first, 'remarked')).toMatchObject([
    { speaker: 'judge', text: { zh: expect.stringContaining(briber.zh) } },
  ]);
  const later = [2, 3, 4].flatMap(() => only(walkAndJudge(game, 'bribe'), 'remarked'));
  expect(later.at(-1)).toMatchObject({ speaker: 'mengpo', text: { en: expect.stringContaining(briber.en) } });
});

test('a failure is remarked on, and remembered at the next delivery', () => {
  const game = inChapter(1)
    .seasoned()
    .edit(({ story }) => (story.memory.noticed.deliveries = 1))
    .carrying(['child'])
    .tiles({ 1: 'trap' })
    .rolling(1)
    .start();
  const events = game.play({ type: 'roll' }, { type: 'land', nudge: 0 });
  expect(only(events, 'remarked')).toMatchObject([{ text: REMARKS.failures.once[0].text }]);
  const later = [1, 2, 3].flatMap(() => only(walkAndJudge(game, 'withhold'), 'remarked'));
  expect(later.at(-1)?.text.en).toBe('Lost them before. Not this time.');
});

test('over many runs nobody says the same thing twice, and no blank is left unfilled', () => {
  const game = inChapter(1).start();
  const verdicts = ['good', 'bribe', 'wicked', 'withhold'] as const;
  const said = Array.from({ length: 32 }, (_, run) => only(walkAndJudge(game, verdicts[run % 4]), 'remarked'))
    .flat()
    .map(({ text }) => text.en + text.zh);
  expect(said.length).toBeGreaterThan(12);
  expect(new Set(said).size).toBe(said.length);
  expect(said.join()).not.toMatch(/[{}]/);
});
