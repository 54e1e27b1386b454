import { z } from 'zod';

export const storySchema = z.object({});
export type Story = z.infer<typeof storySchema>;

export function newStory(): Story {
  return {};
}
