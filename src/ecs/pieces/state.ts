import { z } from 'zod';
import { amount, contentId } from '../../data/content/language';
import { ROAD_IDS } from '../../data/ids';
import { DICE } from '../../data/road/numbers';
import { bareBuild } from '../../rules/pieces/build';

/** Pieces are named by id. */
const buildSchema = z.object({
  chisel: contentId().nullable(),
  /** The carving on each face, from the first. */
  faces: z.array(contentId().nullable()).length(DICE.faces),
  belt: z.array(contentId()),
  works: z.array(z.object({ piece: contentId(), route: z.enum(ROAD_IDS), place: amount })),
});

export const piecesSchema = z.object({
  build: buildSchema,
  /** Offers taken or passed up. The next one follows from this and the seed, so a reload cannot change it. */
  answered: amount,
  /** What has been bought from the stock of one round of deliveries. */
  bought: z.object({ round: amount, pieces: z.array(contentId()) }),
  /** The count of deliveries when the last hard contract was delivered. */
  lastHard: amount,
});
export type Pieces = z.infer<typeof piecesSchema>;

export function newPieces(): Pieces {
  return { build: bareBuild(), answered: 0, bought: { round: 0, pieces: [] }, lastHard: 0 };
}
