import { RECKONING, type EndingId } from '../../data/story/endings';
import { levelOf } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { queueScene } from './chapters';

/** The ending that the ruler would come to as things stand. */
export function reckoning({ ruler: { yinde, yezhang } }: World): EndingId {
  if (yezhang >= RECKONING.dark) return 'secondBook';
  return yinde >= RECKONING.bright && yezhang < RECKONING.stain ? 'ferried' : 'keeper';
}

/** The story ends when 轮回台 stands. The game goes on. */
export function endStory(world: World): void {
  const { story } = world;
  if (story.ending || levelOf(world, 'rebirthWheel') === 0) return;
  const ending = (story.ending = reckoning(world));
  if (!story.endingsSeen.includes(ending)) story.endingsSeen.push(ending);
  queueScene(world, 'ending');
  world.emit({ type: 'storyEnded', ending });
}
