import { TICKS_PER_MINUTE } from '../../data/time';
import type { TallyId } from '../../data/vocabulary';
import type { World } from '../../ecs/world';
import { tally } from '../ruler/tallies';
import type { System } from '../system';
import { turnChapters } from './chapters';
import { endStory } from './ending';
import { finishQuests } from './quests';

/** The tallies that can rise while the player does nothing. */
const TIMED: readonly TallyId[] = ['courierDeliveries', 'jamsCleared', 'refined', 'brewed', 'forged', 'sold'];

function timedSum(world: World): number {
  let sum = 0;
  for (const id of TIMED) sum += tally(world, id);
  return sum;
}

/** Looks at every goal. */
export function review(world: World): void {
  turnChapters(world);
  finishQuests(world);
  endStory(world);
  world.story.reviewed = timedSum(world);
}

const hasNews = (world: World): boolean => timedSum(world) !== world.story.reviewed;

/** Reviews the goals on the minute, and only after something has moved, so that time can still jump when nothing does. */
export const quests: System = {
  name: 'quests',
  nextDue: (world) =>
    hasNews(world) ? world.tick + TICKS_PER_MINUTE - (world.tick % TICKS_PER_MINUTE) : Infinity,
  run(world): void {
    if (world.tick % TICKS_PER_MINUTE === 0 && hasNews(world)) review(world);
  },
};
