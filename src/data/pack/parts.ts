import { z } from 'zod';
import { figureSchema } from '../content/figure';
import { textSchema } from '../content/language';
import { combinationSchema, pieceSchema } from '../content/pieces';
import { enemySchema, eventSchema, lifeSchema } from '../content/schema';
import { edictSchema, floorSchema } from '../content/ventures';
import { ROUTE_IDS } from '../ids';
import type { Modifier, STATS } from '../vocabulary';

/* What a pack can add: the game's own entries, within the limits that its screens and columns are made for. */

const LONGEST_NAME = 40;
const MOST_ENTRIES = 1000;
/** Edicts hold all together, so their effects multiply. */
const MOST_EDICTS = 5;

const id = z
  .string()
  .regex(/^[A-Za-z][\w.-]{0,59}$/, 'it must be a letter, then up to 59 letters, digits, dots and hyphens')
  .refine((text) => !(text in Object.prototype), 'JavaScript keeps this word for itself');
const word = textSchema.shape.zh.max(LONGEST_NAME);
const named = { id, name: z.object({ zh: word, en: word }) };

type Range = readonly [least: number, most: number];
const HALF_TO_DOUBLE = { times: [0.5, 2] } as const;

/** The stats that a pack may change, and how far. */
const OPEN_STATS = {
  attack: HALF_TO_DOUBLE,
  defense: HALF_TO_DOUBLE,
  speed: HALF_TO_DOUBLE,
  maxHealth: HALF_TO_DOUBLE,
  enemyAttack: HALF_TO_DOUBLE,
  enemyHealth: HALF_TO_DOUBLE,
  wardenHealth: HALF_TO_DOUBLE,
  hazard: HALF_TO_DOUBLE,
  breath: HALF_TO_DOUBLE,
  castCost: HALF_TO_DOUBLE,
  spill: { times: [0, 2] },
  sight: { add: [-36, 0], times: [0, 1] },
  luck: { add: [-20, 20] },
  par: { add: [-4, 4] },
  nudgeStamina: { add: [-5, 5] },
  nudgeReach: { add: [0, 1] },
  nudgesOn: { add: [-1, 0] },
  rollsPerTurn: { add: [0, 2] },
  beltRoom: { add: [-1, 0] },
  curses: { add: [0, 1] },
  wardenRage: { add: [0, 1] },
  overkill: { add: [0, 1] },
  seesEvents: { add: [0, 1] },
} as const satisfies { [Stat in keyof typeof STATS]?: { add?: Range; times?: Range } };

const [firstStat, ...otherStats] = Object.entries<{ add?: Range; times?: Range }>(OPEN_STATS).map(
  ([stat, { add, times }]) =>
    z.strictObject({
      stat: z.literal(stat as keyof typeof OPEN_STATS),
      ...(add && { add: z.int().min(add[0]).max(add[1]).optional() }),
      ...(times && { times: z.number().min(times[0]).max(times[1]).optional() }),
    }),
);
const modifier = z.discriminatedUnion('stat', [firstStat, ...otherStats]) as z.ZodType<Modifier>;
const modifiers = z.array(modifier).max(4);
const modifying = { ...named, modifiers: modifiers.optional() };

const multiple = z.number().min(0.1).max(10).default(1);

/** The schema of one entry of each of a pack's lists. */
export const ENTRY_SCHEMAS = {
  encounters: eventSchema
    .omit({ chance: true })
    .extend({ ...named, kind: z.enum(['encounter', 'sequel']).default('encounter') }),
  lives: lifeSchema.safeExtend(named),
  ghosts: enemySchema.extend({
    ...named,
    health: multiple,
    attack: multiple,
    defense: multiple,
    speed: multiple,
    /** Where it walks. Without them it only comes when it is named: to a fight, by a summons, or as a warden. */
    routes: z.array(z.enum(ROUTE_IDS)).optional(),
    figure: figureSchema.default({}),
  }),
  pieces: pieceSchema.extend(modifying),
  combinations: combinationSchema.extend(modifying),
  floors: floorSchema.extend({ ...modifying, depth: floorSchema.shape.depth.exclude(['rift']) }),
  edicts: edictSchema.extend({ ...named, modifiers }),
};
export type PartId = keyof typeof ENTRY_SCHEMAS;
export const PART_IDS = Object.keys(ENTRY_SCHEMAS) as PartId[];

export const PARTS = Object.fromEntries(
  PART_IDS.map((part) => [
    part,
    z
      .array(ENTRY_SCHEMAS[part])
      .max(part === 'edicts' ? MOST_EDICTS : MOST_ENTRIES)
      .optional(),
  ]),
) as { [Part in PartId]: z.ZodOptional<z.ZodArray<(typeof ENTRY_SCHEMAS)[Part]>> };
