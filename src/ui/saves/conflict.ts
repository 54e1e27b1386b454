import { signal } from '@preact/signals';
import type { Glance } from '../../storage/glance';
import type { Side } from '../../storage/sync/sync';

export interface Conflict {
  mine: Glance;
  theirs: Glance;
  answer: (side: Side | null) => void;
}

/** Set while sync waits for the player to choose between two games. */
export const conflict = signal<Conflict | null>(null);
