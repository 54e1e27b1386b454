import type { Reaction, System } from '../system';

export const FLEET_SYSTEMS: readonly System[] = [];
export const FLEET_REACTIONS: readonly Reaction[] = [];
