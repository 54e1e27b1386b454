import type { Effect } from '../../data/effects';
import { CHAPTER_REWARDS, FREE_PLAY, THE_WHEEL } from '../../data/story/chapters';
import { LESSONS, type LessonId } from '../../data/story/lessons';
import type { Place } from '../../data/story/places';
import { fill, type Text } from '../../data/text';
import type { World } from '../../ecs/world';
import { meets } from '../../systems/needs';
import { nextLevelCost } from '../../systems/realm/construction';
import { tally } from '../../systems/ruler/tallies';
import { closingRuns, currentChapter } from '../../systems/story/chapters';
import { currentLesson } from '../../systems/story/lessons';
import { roundsOf } from '../../systems/ventures/plans';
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
}

export interface LessonView extends Speech {
  id: LessonId;
  /** Null after the tutorial. */
  step: number | null;
  place: Place;
}

/** What to do next. There is always something. */
export function goalView(world: World): GoalView {
  const chapter = currentChapter(world);
  const { title, task, goals, rewards } = chapter ?? (world.story.ending ? FREE_PLAY : THE_WHEEL);
  const own = [...goals, ...(chapter ? roundsOf(world, chapter) : [])];
  const needs =
    chapter?.trial === 'ghostNight'
      ? [...closingRuns(world), ...own]
      : [...own, ...(meets(world, own) ? closingRuns(world) : [])];
  return {
    chapter: chapter ? tally(world, 'chapters') + 1 : null,
    title,
    task,
    steps: needs.map((goal) => stepOf(world, goal)),
    obstacle: obstacleTo(world, needs),
    rewards: foresee(world, chapter ? [...rewards, ...CHAPTER_REWARDS] : rewards),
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
