import type { Effect } from '../../data/effects';
import type { Need } from '../../data/needs';
import { CHAPTER_REWARDS, FREE_PLAY, THE_WHEEL } from '../../data/story/chapters';
import { LESSONS, type LessonId } from '../../data/story/lessons';
import { placeOf, type Place } from '../../data/story/places';
import type { Text } from '../../data/text';
import { TICK_MS } from '../../data/time';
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
  /** Real milliseconds left of 中元夜, while it is running. */
  untilDawn: number | null;
}

export interface LessonView extends Speech {
  id: LessonId;
  step: number;
  place: Place;
}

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
    untilDawn: dawn === null ? null : (dawn - world.tick) * TICK_MS[world.pace],
  };
}

export function lessonView(world: World): LessonView | null {
  const id = currentLesson(world);
  if (!id) return null;
  const { step, line, place } = LESSONS[id];
  return { id, step, place, ...speechOf(world, line) };
}
