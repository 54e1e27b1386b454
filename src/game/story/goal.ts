import type { Effect } from '../../data/effects';
import { CHAPTER_REWARDS, FREE_PLAY, THE_WHEEL } from '../../data/story/chapters';
import { LESSONS, type LessonId } from '../../data/story/lessons';
import type { Place } from '../../data/story/places';
import { fill, t, type Text } from '../../data/text';
import { TICK_MS } from '../../data/time';
import type { World } from '../../ecs/world';
import { meets } from '../../systems/needs';
import { nextLevelCost } from '../../systems/realm/construction';
import { tally } from '../../systems/ruler/tallies';
import { currentChapter, oneMoreRun } from '../../systems/story/chapters';
import { currentLesson } from '../../systems/story/lessons';
import { foresee } from '../foresight';
import { speechOf, type Speech } from './scenes';
import { obstacleTo, stepOf, type Step } from './steps';

export interface GoalView {
  /** From 1 to 20; null once they are all finished. */
  chapter: number | null;
  title: Text;
  task: Text;
  steps: Step[];
  /** What has to come before the first unmet step, where that is not itself one of the steps. */
  obstacle: Step | null;
  rewards: readonly Effect[];
  /** Real milliseconds left of 中元夜, while it is running. */
  untilDawn: number | null;
}

export interface LessonView extends Speech {
  id: LessonId;
  /** Null after the tutorial. */
  step: number | null;
  place: Place;
}

const ONE_MORE_RUN = t('再亲自押送一趟', 'Walk one more run');

/** What to do next. There is always something. */
export function goalView(world: World): GoalView {
  const chapter = currentChapter(world);
  const { title, task, goals, rewards } = chapter ?? (world.story.ending ? FREE_PLAY : THE_WHEEL);
  const dawn = world.story.trial?.dawn ?? null;
  return {
    chapter: chapter ? tally(world, 'chapters') + 1 : null,
    title,
    task,
    steps: [
      ...goals.map((goal) => stepOf(world, goal)),
      ...(meets(world, goals) ? oneMoreRun(world) : []).map((goal) => ({
        ...stepOf(world, goal),
        what: ONE_MORE_RUN,
        have: 0,
        need: 1,
      })),
    ],
    obstacle: obstacleTo(world, goals),
    rewards: foresee(world, chapter ? [...rewards, ...CHAPTER_REWARDS] : rewards),
    untilDawn: dawn === null ? null : (dawn - world.tick) * TICK_MS[world.pace],
  };
}

export function lessonView(world: World): LessonView | null {
  const id = currentLesson(world);
  if (!id) return null;
  const { step = null, line, place, saving } = LESSONS[id];
  const cost = saving ? nextLevelCost(world, saving.building).coins! : 0;
  const short = cost - world.ruler.coins;
  return saving && short > 0
    ? {
        id,
        step,
        place: { panel: 'road' },
        ...speechOf(world, { ...line, text: fill(saving.text, { cost, short }) }),
      }
    : { id, step, place, ...speechOf(world, line) };
}
