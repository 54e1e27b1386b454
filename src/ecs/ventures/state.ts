import { z } from 'zod';
import { amount, contentId } from '../../data/content/language';
import { HELL_IDS } from '../../data/ids';
import { PLENTY } from '../../data/road/travellers';
import { STAIRS_IDS, STARTING_DIE_IDS } from '../../data/ventures/descent';
import { BOWL, FLIGHT, MOST_HAUNTS } from '../../data/ventures/numbers';
import type { Footing } from '../../rules/ventures/footing';

const few = z.int().min(-1000).max(1000);
const places = amount.max(2 ** 41);

export const footingSchema: z.ZodType<Footing> = z.object({
  turn: amount.max(PLENTY),
  memo: few,
  marked: places,
  emptied: places,
  grudge: z.int().min(-PLENTY).max(PLENTY),
  phase: amount.max(2),
  meter: amount.max(100),
});

/** What a run with a rule of the board has besides. Its ground is dealt again from `seed` and `haunts`. */
export const ventureSchema = z.object({
  id: contentId(),
  seed: z.int32(),
  /** The lives that haunt it. */
  haunts: z.array(contentId()).max(MOST_HAUNTS),
  bowls: amount.max(BOWL.most),
  /** Floors beaten on this health bar before this one, and their hoards, which are not yet paid. */
  flight: amount.max(FLIGHT.stakes.length - 1),
  haul: amount,
  /** Whether this floor's one pill has been taken. */
  dosed: z.boolean(),
});
export type VentureRun = z.infer<typeof ventureSchema>;

/** A game that is a Long Descent. The floors beaten are in the tally `depthsCleared`, as the story's are. */
export const descentSchema = z.object({
  die: z.enum(STARTING_DIE_IDS),
  /** Those taken to each floor after the first. */
  stairs: z.array(z.enum(STAIRS_IDS)).max(HELL_IDS.length),
  /** Between floors, as a share of full health. */
  health: z.number().min(0).max(1),
  outcome: z.enum(['won', 'lost']).nullable(),
});
export type Descent = z.infer<typeof descentSchema>;
