import { LESSON_IDS, LESSONS, type LessonId } from '../../data/story/lessons';
import type { Lesson } from '../../data/story/types';
import type { World } from '../../ecs/world';
import { meets } from '../needs';
import { phaseOf, rulerSquare } from '../road/situation';
import { depthBelow } from '../ventures/plans';
import { ployOf } from '../ventures/wardens';

const OCCASIONS: Record<NonNullable<Lesson['occasion']>, (world: World) => unknown> = {
  ground: ({ parties }) => parties.ruler.ground?.venture.terrain,
  might: ({ road }) => road.run?.depth,
  meter: (world) => ployOf(world, world.parties.ruler, world.parties.ruler.entity),
  haul: depthBelow,
  bowl: ({ story }) => Object.keys(story.bowls).length,
  lanes: (world) => rulerSquare(world).pastTurnOff,
};

/** Lessons neither learnt nor skipped. Learning is read from the state, so no order of clicks can strand one. */
export function lessonsLeft(world: World): LessonId[] {
  const learnt = (id: LessonId): boolean => LESSONS[id].until.some((need) => meets(world, [need]));
  return LESSON_IDS.filter((id) => !world.story.skippedLessons.includes(id) && !learnt(id));
}

/** One at a time: the first that suits this moment. */
export function currentLesson(world: World): LessonId | undefined {
  return lessonsLeft(world).find((id) => {
    const { phase, after, occasion } = LESSONS[id];
    return phase === phaseOf(world) && meets(world, after) && (!occasion || OCCASIONS[occasion](world));
  });
}
