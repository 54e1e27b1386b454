import { z } from 'zod';

/* The names of the puppet parts and dyes. `render/art/puppets/assembled.ts` has the drawing of each. */

const words = <const Word extends string>(...list: Word[]): z.ZodEnum<{ [Each in Word]: Each }> =>
  z.enum(list);

// prettier-ignore
const dye = words(
  'soot', 'paper', 'bone', 'skin', 'cinnabar', 'wine', 'rose', 'ember', 'gold', 'ochre', 'wood',
  'moss', 'pine', 'jade', 'mist', 'frost', 'azure', 'indigo', 'plum', 'steel', 'stone',
);
export type DyeId = z.infer<typeof dye>;

// prettier-ignore
const headwear = words(
  'wildHair', 'looseHair', 'bun', 'longBeard', 'bristlingBeard', 'longTongue', 'gauzeCap', 'tallHat', 'strawHat',
  'runnerCap', 'headcloth', 'meritCap', 'helmet', 'charmedHat', 'paperCap', 'horns', 'antlers', 'beadCrown',
  'leafCrown', 'spikedCrown', 'skullCrown', 'fireCrown',
);

// prettier-ignore
const prop = words(
  'lantern', 'sword', 'sabre', 'trident', 'glaive', 'club', 'mourningStaff', 'shackles', 'bowl', 'brush',
  'ringedStaff', 'hammer', 'rattleDrum', 'gong', 'fan', 'whisk',
);

/** A puppet, as a list of the game's own parts. */
export const figureSchema = z.strictObject({
  outfit: words('shroud', 'robe', 'gown', 'tunic', 'armour', 'brute', 'starved').optional(),
  pattern: words(
    'blossom',
    'cloud',
    'coin',
    'scale',
    'snow',
    'wave',
    'fret',
    'weave',
    'fur',
    'tiger',
    'dot',
  ).optional(),
  face: words(
    'hollow',
    'calm',
    'serene',
    'fierce',
    'skull',
    'ox',
    'horse',
    'fox',
    'cat',
    'boar',
    'bird',
    'dragon',
    'ape',
  ).optional(),
  wears: z.array(headwear).max(4).optional(),
  holds: prop.optional(),
  back: words(
    'pennants',
    'halo',
    'fireHalo',
    'shards',
    'scarf',
    'batWings',
    'featherWings',
    'basket',
  ).optional(),
  tail: words('fox', 'whip').optional(),
  cloth: dye.optional(),
  trim: dye.optional(),
  skin: dye.optional(),
  hair: dye.optional(),
  gait: words('walk', 'float', 'hop').optional(),
  stoop: z.number().min(0).max(0.4).optional(),
  size: z.number().min(0.6).max(1.4).optional(),
});
export type FigureDef = z.infer<typeof figureSchema>;
