import { z } from 'zod';
import { amount, contentId } from '../../data/content/language';
import { NATURES, VERDICTS } from '../../data/road/souls';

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
  /** The soul has come back on the road, and been dealt with. */
  returned: z.boolean().default(false),
});
export type Ruling = z.infer<typeof rulingSchema>;
