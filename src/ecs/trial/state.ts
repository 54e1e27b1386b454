import { z } from 'zod';
import { amount, contentId } from '../../data/content/language';
import { NATURES, QUESTIONS, VERDICTS } from '../../data/road/souls';

/** The latest trial of one life. */
export const rulingSchema = z.object({
  life: contentId(),
  /** How often the life has been tried. */
  hearings: amount.min(1),
  truth: z.enum(NATURES),
  /** Null for a trial that the ruler no longer answers for. */
  verdict: z.enum(VERDICTS).nullable(),
  by: z.enum(['ruler', 'clerk']).default('ruler'),
  /** The ruler pointed at evidence that settles the case. */
  proven: z.boolean().default(false),
  /** How the soul has yet to come back on the road. */
  returns: z.enum(['foe', 'friend']).nullable().default(null),
});
export type Ruling = z.infer<typeof rulingSchema>;

/** A case being heard. Its truth is not here: it follows from the seed and the docket. */
export const hearingSchema = z.object({
  life: contentId(),
  /** The questions put so far, by their places as shown. */
  asked: z.array(amount.max(QUESTIONS - 1)).max(QUESTIONS),
  witnessed: z.boolean(),
});
export type Hearing = z.infer<typeof hearingSchema>;
