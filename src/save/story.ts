import { z } from 'zod';
import { storySchema } from '../ecs/story/state';
import type { World } from '../ecs/world';
import { checked, resource, section } from './section';

export const quests = section({ schema: z.object({}), write: () => ({}), read: () => undefined });

export const story = resource('story', storySchema);

/** Takes in the `quests` of a save in the original design's bare shape. */
export function adoptQuests(world: World, bare: unknown): void {
  quests.read(world, checked(quests.schema, bare, 'quests'));
}
