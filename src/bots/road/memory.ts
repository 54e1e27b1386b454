import type { Taste } from '../../game';

/**
 * Ways of steering for a rehearsal to try: towards each kind of tile that a build might be about. A bot keeps
 * whichever its build earns most by, so it is told nothing of any piece.
 */
export const TASTES: readonly Taste[] = [
  { work: 2, chest: 1, event: 0.5, fight: -0.5, trap: -1 },
  { plain: 1, work: 1, fight: -0.5, trap: -1 },
  { fight: 2, work: 1, chest: 0.5, trap: -1 },
  { event: 1.5, chest: 2, work: 1, trap: -1 },
];

/** What a bot has learnt from its defeats. */
export interface Caution {
  /** How many times its own strength a road's ghosts may have. */
  daring: number;
}

/** What a bot carries from one decision to the next. */
export interface Memory {
  taste: Taste;
  caution: Caution;
  /** The round of the sellers' stock that it has looked through, and the deliveries when it last looked over its works. */
  shopped: number;
  tidied: number;
}

export function freshMemory(): Memory {
  return { taste: TASTES[0], caution: { daring: 1.5 }, shopped: -1, tidied: 0 };
}
