import type { Reaction, System } from '../system';

export const REALM_SYSTEMS: readonly System[] = [];
export const REALM_REACTIONS: readonly Reaction[] = [];
