import { z } from 'zod';
import { SEAL_COLOURS } from '../ids';
import { PIECE_PLACES, type Clause } from '../pieces/types';
import { DICE } from '../road/numbers';
import { TILE_KINDS } from '../road/routes';
import { amount, contentId, modifierSchema, textSchema, triggerSchema } from './language';

const charmSchema = z.strictObject({
  id: contentId(),
  name: textSchema,
  line: textSchema,
  triggers: z.array(triggerSchema).optional(),
  modifiers: z.array(modifierSchema).optional(),
  turns: z.array(z.object({ from: z.enum(TILE_KINDS), to: z.enum(TILE_KINDS), most: amount })).optional(),
});

const flag = z.boolean().optional();

export const pieceSchema = charmSchema.extend({
  place: z.enum(PIECE_PLACES),
  colour: z.enum(SEAL_COLOURS),
  later: flag,
  cursed: flag,
  cuts: z.array(z.int().min(1).max(DICE.faces)).length(DICE.faces).optional(),
  rollsAgain: flag,
  mirrors: flag,
  draws: z.enum(TILE_KINDS).optional(),
  doubles: flag,
  picture: contentId().optional(),
});

export const combinationSchema = charmSchema.extend({
  work: contentId(),
  beside: contentId(),
  between: flag,
});

export const clauseSchema: z.ZodType<Clause> = charmSchema.extend({
  fee: z.number().positive().max(10),
  hard: flag,
});
