import { LESSON_IDS, LESSONS, type LessonId } from '../../data/story/lessons';
import type { World } from '../../ecs/world';
import { meets } from '../needs';
import { phaseOf } from '../road/situation';

/** Lessons neither learnt nor skipped. Learning is read from the state, so no order of clicks can strand one. */
export function lessonsLeft(world: World): LessonId[] {
  const learnt = (id: LessonId): boolean => LESSONS[id].until.some((need) => meets(world, [need]));
  return LESSON_IDS.filter((id) => !world.story.skippedLessons.includes(id) && !learnt(id));
}

/** One at a time: the first that suits this moment. */
export function currentLesson(world: World): LessonId | undefined {
  return lessonsLeft(world).find(
    (id) => LESSONS[id].phase === phaseOf(world) && meets(world, LESSONS[id].after),
  );
}
