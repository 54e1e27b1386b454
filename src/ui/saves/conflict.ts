import { signal } from '@preact/signals';
import type { Session } from '../../game';
import type { Dispute, Side } from '../../storage/sync/sync';

export interface Conflict {
  mine: Session;
  theirs: Session;
  dispute: Dispute;
  answer: (side: Side | null) => void;
  /** Leaves each side its own game for good. */
  disconnect: () => void;
}

/** Set while sync waits for the player to choose between two games. */
export const conflict = signal<Conflict | null>(null);
