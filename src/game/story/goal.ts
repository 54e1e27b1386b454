import type { Effect } from '../../data/effects';
import type { Need } from '../../data/needs';
import { CHAPTER_REWARDS } from '../../data/story/chapters';
import { LESSONS, type LessonId } from '../../data/story/lessons';
import { placeOf, type Place } from '../../data/story/places';
import { building, tally as counted, type Chapter } from '../../data/story/types';
import { t, type Text } from '../../data/text';
import type { World } from '../../ecs/world';
import { progress, type Progress } from '../../systems/needs';
import { tally } from '../../systems/ruler/tallies';
import { currentChapter } from '../../systems/story/chapters';
import { currentLesson } from '../../systems/story/lessons';
import { trialSouls } from '../../systems/story/trials';
import { speechOf, type Speech } from './scenes';

export interface Step extends Progress {
  /** The condition itself, for a bot to work towards. */
  goal: Need;
  place: Place;
}

export interface GoalView {
  /** From 1 to 20; null once they are all finished. */
  chapter: number | null;
  title: Text;
  task: Text;
  steps: Step[];
  rewards: readonly Effect[];
  /** Ticks left of 中元夜, while its souls are still crossing. */
  untilDawn: number | null;
}

export interface LessonView extends Speech {
  id: LessonId;
  step: number;
  place: Place;
}

const THE_WHEEL: Chapter = {
  title: t('轮回', 'The Wheel'),
  task: t('重立轮回台，写定你自己的那一页。', 'Raise the Wheel of Rebirth, and have your own page written.'),
  goals: [building('rebirthWheel')],
  rewards: [],
};

const FREE_PLAY: Chapter = {
  title: t('太平', 'Peace'),
  task: t(
    '账平了。想走多远都行，也可以转世再来。',
    'The books balance. Walk on as far as you like, or be reborn.',
  ),
  goals: [counted('couriersHired', 10_000), { type: 'level', at: 100 }],
  rewards: [],
};

function stepOf(world: World, goal: Need): Step {
  const step = { ...progress(world, goal), goal, place: placeOf(goal) };
  if (goal.type !== 'tally') return step;
  // The tally keeps the best night, but the player is watching this one.
  if (goal.tally === 'nightSouls' && !step.met && world.story.trial)
    return { ...step, have: trialSouls(world) };
  return step;
}

/** What to do next. There is always something. */
export function goalView(world: World): GoalView {
  const chapter = currentChapter(world);
  const { title, task, goals, rewards } = chapter ?? (world.story.ending ? FREE_PLAY : THE_WHEEL);
  const dawn = world.story.trial?.dawn ?? null;
  return {
    chapter: chapter ? tally(world, 'chapters') + 1 : null,
    title,
    task,
    steps: goals.map((goal) => stepOf(world, goal)),
    rewards: chapter ? [...rewards, ...CHAPTER_REWARDS] : rewards,
    untilDawn: dawn === null ? null : dawn - world.tick,
  };
}

export function lessonView(world: World): LessonView | null {
  const id = currentLesson(world);
  if (!id) return null;
  const { step, line, place } = LESSONS[id];
  return { id, step, place, ...speechOf(world, line) };
}
