import type { Reaction, System } from '../system';

export const STORY_SYSTEMS: readonly System[] = [];
export const STORY_REACTIONS: readonly Reaction[] = [];
