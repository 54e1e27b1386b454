import { TRAIT_IDS, type TraitId } from '../ids';
import { OLD_YAMA } from '../story/oldYama';
import { CHILDREN } from './lives/child';
import type { Biography } from './lives/clues';
import { NEWLY_DEAD } from './lives/fresh';
import { SOLDIERS } from './lives/general';
import { MISERS } from './lives/greedy';
import { SINNERS } from './lives/sinful';
import { TIMID } from './lives/timid';
import type { Life } from './types';

const BY_TRAIT: Record<TraitId, readonly Biography[]> = {
  fresh: NEWLY_DEAD,
  timid: TIMID,
  general: SOLDIERS,
  greedy: MISERS,
  sinful: SINNERS,
  child: CHILDREN,
};

export const LIVES: readonly Life[] = TRAIT_IDS.flatMap((trait) =>
  BY_TRAIT[trait].map((life) => ({ ...life, trait })),
);

/** Everyone who can be in a cargo: the lives that contracts draw from, and the one that the story sends. */
export const PASSENGER_LIVES: readonly Life[] = [...LIVES, OLD_YAMA];
