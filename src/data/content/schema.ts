import { z } from 'zod';
import { STATION_IDS } from '../fleet/stations';
import { ROUTE_IDS, SKILL_IDS, TRAIT_IDS, type GhostId } from '../ids';
import { ACT_IDS } from '../road/enemies';
import { COMBAT } from '../road/numbers';
import { TILE_KINDS } from '../road/routes';
import { QUESTIONS } from '../road/souls';
import type { ContentData } from './builtIn';
import { figureSchema } from './figure';
import {
  amount,
  contentId,
  costSchema,
  effectSchema,
  needSchema,
  outcomeSchema,
  textSchema,
  triggerSchema,
} from './language';
import { clauseSchema, combinationSchema, pieceSchema } from './pieces';
import { referenceFaults } from './references';
import { edictSchema, floorSchema } from './ventures';

/** Events and enemies are numbered in columns of sixteen bits. */
export const MOST_ENTRIES = 0xfffe;
const MOST_OPTIONS = 4;

export const eventSchema = z.strictObject({
  id: contentId(),
  name: textSchema,
  text: textSchema,
  kind: z.enum(['good', 'bad', 'choice', 'encounter', 'sequel']),
  chance: z.number().min(0).max(1).optional(),
  effects: z.array(effectSchema).optional(),
  options: z
    .array(
      outcomeSchema.extend({
        label: textSchema,
        cost: costSchema.optional(),
        needs: z.array(needSchema).optional(),
      }),
    )
    .max(MOST_OPTIONS)
    .refine((options) => options.some(({ cost, needs }) => !cost && !needs), 'one option must be free')
    .optional(),
  usual: amount.optional(),
  sparedBy: z.object({ skill: z.enum(SKILL_IDS), text: textSchema }).optional(),
  routes: z.array(z.enum(ROUTE_IDS)).optional(),
});

const multiple = z.number().positive().max(1000);

export const enemySchema = z.strictObject({
  name: textSchema,
  about: textSchema,
  health: multiple,
  attack: multiple,
  defense: multiple,
  speed: multiple,
  acts: z.array(z.enum(ACT_IDS)).min(1),
  summons: contentId<GhostId>().optional(),
  pack: z.int().min(2).max(COMBAT.mostEnemies).optional(),
  figure: figureSchema.optional(),
});

const either = z.object({ good: textSchema, wicked: textSchema });
const fact = z.object({ text: textSchema, premise: z.boolean().optional() });
const ask = { ask: textSchema };
const EVIDENCE = 'evidence needs a `text`, or both a `good` and a `wicked`';

export const lifeSchema = z
  .strictObject({
    id: contentId(),
    name: textSchema,
    line: textSchema,
    trait: z.enum(TRAIT_IDS),
    plea: textSchema,
    register: z
      .array(z.union([either, fact], EVIDENCE))
      .min(1)
      .max(3),
    questions: z
      .array(z.union([either.extend(ask), fact.extend(ask)], `a question needs an \`ask\`, and ${EVIDENCE}`))
      .length(QUESTIONS),
    witness: either.extend({ who: textSchema }),
    reveal: either,
    sentences: either.optional(),
  })
  .refine(
    ({ register, questions }) => [...register, ...questions].some((evidence) => 'good' in evidence),
    'an entry of the register or an answer must differ by the truth',
  );

const mixSchema = z
  .partialRecord(z.enum(TILE_KINDS), z.int().min(0).multipleOf(5))
  .refine(
    (mix) => Object.values(mix).reduce((sum, share) => sum + share, 0) === 100,
    'the shares must add up to 100',
  );

/** Checks each entry by itself, and then the ids by which entries name each other. */
export const contentSchema: z.ZodType<ContentData> = z
  .object({
    events: z.array(eventSchema).max(MOST_ENTRIES),
    enemies: z
      .record(contentId(), enemySchema)
      .refine(
        (enemies) => Object.keys(enemies).length <= MOST_ENTRIES,
        `there can be ${MOST_ENTRIES} at most`,
      ),
    haunts: z.record(z.enum(ROUTE_IDS), z.array(contentId()).min(1)),
    lives: z.array(lifeSchema).min(1),
    triggers: z.array(triggerSchema),
    pieces: z.array(pieceSchema),
    combinations: z.array(combinationSchema),
    clauses: z.array(clauseSchema),
    floors: z.array(floorSchema),
    edicts: z.array(edictSchema),
    fleet: z.object({
      weather: z.boolean(),
      wraiths: z.boolean(),
      shifts: z.boolean(),
      flowPerCourier: z.record(z.enum(STATION_IDS), z.number().positive()).nullable(),
      tiles: mixSchema.nullable(),
    }),
  })
  .superRefine((content, context) => {
    for (const { path, problem } of referenceFaults(content))
      context.addIssue({ code: 'custom', path, message: problem.en });
  });
