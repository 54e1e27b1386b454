import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openSession } from '../../src/game';
import { goalView, lessonView, questView, waitingScene } from '../../src/game/story/views';
import { inChapter } from './support';

const SAMPLE = JSON.parse(readFileSync('tests/fixtures/saves/design-sample.json', 'utf8'));
const withQuests = (quests: unknown) => openSession(JSON.stringify({ ...SAMPLE, quests }));

test('the design’s sample keeps its quests, and its mission’s name decides the chapter', () => {
  const game = withQuests(SAMPLE.quests);
  const { daily, main, achievements } = JSON.parse(game.save()).quests;
  expect(main).toEqual({ ...SAMPLE.quests.main, currentChapter: 2 });
  expect(daily[0]).toMatchObject(SAMPLE.quests.daily[0]);
  expect(achievements).toEqual(SAMPLE.quests.achievements);
  expect(game.view().coins).toBe(10_000);
  expect([game.look(waitingScene), game.look(lessonView)]).toEqual([null, null]);
  expect(game.dispatch({ type: 'claimQuest', quest: 'transport_10' }).ok).toBe(false);
});

test('an unknown mission falls back on the number, and the floors behind it count as beaten', () => {
  const game = withQuests({ main: { currentChapter: 15, currentMission: '别的' } });
  const { chapter, steps } = game.look(goalView);
  expect([chapter, steps[1]]).toMatchObject([15, { have: 3, need: 6 }]);
});

test('rewards that a bare save had not claimed are still there, and those it had are not', () => {
  const game = withQuests({
    main: SAMPLE.quests.main,
    daily: [
      { name: '鬼鬼祟祟', completed: true },
      { id: 'daily_deed_1', completed: true, claimed: true },
    ],
    achievements: [{ name: '除魔卫道', completed: true, claimed: false }],
  });
  const statuses = (['daily_kill_3', 'daily_deed_1', 'kill_10'] as const).map(
    (id) => game.look(questView, id).status,
  );
  expect(statuses).toEqual(['finished', 'claimed', 'finished']);
});

test('quests that make no sense are refused by the name of the field', () => {
  expect(() => withQuests({ main: { progress: -1 } })).toThrow('quests.main.progress');
  const save = JSON.parse(inChapter(20).start().save());
  const spoilt = (change: object) => () => openSession(JSON.stringify({ ...save, ...change }));
  expect(spoilt({ story: { ...save.story, trial: { ...save.story.trial, from: 5 } } })).toThrow(
    'story.trial.from',
  );
  expect(spoilt({ ruler: { ...save.ruler, tallies: { chapters: 21 } } })).toThrow('chapters');
});
