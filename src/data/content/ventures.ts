import { z } from 'zod';
import { DEPTH_IDS } from '../ids';
import { ROUTES } from '../road/routes';
import { SIGNS } from '../ventures/signs';
import { ROLES, TERRAIN_IDS } from '../ventures/types';
import { contentId, keyOf, modifierSchema, textSchema } from './language';

const few = z.int().min(1).max(12);
const share = z.number().min(0).max(1);
const flag = z.boolean().optional();

const terrainSchema = z.strictObject({
  rule: z.enum(TERRAIN_IDS),
  harm: share,
  pace: few.optional(),
  slack: few.optional(),
  events: z.array(contentId()).min(1).optional(),
  hauntedBy: z.enum(['wronged', 'any']).optional(),
});

const INNER_TILES = ROUTES.descent.length - 1;

const ploySchema = z.strictObject({
  full: few,
  grows: few.optional(),
  struck: few.optional(),
  eased: few.optional(),
  recoil: share.optional(),
  burn: share.optional(),
  weaken: z.number().min(-1).max(1).optional(),
  mend: share.optional(),
  shell: share.min(0.1).optional(),
  peak: z
    .strictObject({
      harm: share.optional(),
      sure: flag,
      backfire: share.optional(),
      exposes: z.number().min(1).max(10).optional(),
      summons: flag,
      veils: flag,
    })
    .optional(),
});

export const floorSchema = z.strictObject({
  id: contentId(),
  name: textSchema,
  about: textSchema,
  line: textSchema,
  terrain: terrainSchema.nullable(),
  layout: z
    .string()
    .regex(/^[.efctx+? ]*$/, 'a layout has only . e f c t x + ? and spaces')
    .refine(
      (layout) => layout.replaceAll(' ', '').length === INNER_TILES,
      `a layout has ${INNER_TILES} tiles`,
    ),
  signs: z.partialRecord(z.enum(ROLES), keyOf(SIGNS)),
  modifiers: z.array(modifierSchema).optional(),
  depth: z.enum(DEPTH_IDS),
  start: z.int().min(0).max(10).optional(),
  warden: contentId(),
  ploy: z.strictObject({ name: textSchema, phases: z.tuple([ploySchema, ploySchema]) }).nullable(),
});

export const edictSchema = z.strictObject({
  id: contentId(),
  name: textSchema,
  line: textSchema,
  modifiers: z.array(modifierSchema),
});
