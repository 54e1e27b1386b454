import { z } from 'zod';
import { textSchema } from '../content/language';
import { PARTS } from './parts';

export const PACK_FORMAT = 'underworld-pack';
export const PACK_VERSION = 1;

const LONGEST_NAME = 60;
const LONGEST_MESSAGE = 4000;

const name = z.string().trim().min(1).max(LONGEST_NAME);
const message = z.string().min(1).max(LONGEST_MESSAGE);

export function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-[a-z\d]+)*$/i.test(tag) && Boolean(new Intl.Locale(tag));
  } catch {
    return false;
  }
}

const translationSchema = z.object({
  /** It decides the plural rules, and how numbers and dates are written. */
  language: z.string().refine(isLanguageTag, 'it must be a language tag, such as fr or pt-BR'),
  /** ICU messages by their English. Where one English has several meanings, each is given by its Chinese. */
  messages: z.record(message, z.union([message, z.record(message, message)])),
});
export type Translation = z.infer<typeof translationSchema>;

/** What every pack has, and the parts that it may add. */
export const packSchema = z.strictObject({
  /** Where an editor finds the JSON Schema. */
  $schema: z.string().optional(),
  format: z.literal(PACK_FORMAT),
  version: z.literal(PACK_VERSION),
  id: z.string().regex(/^[A-Za-z][\w-]{0,39}$/, 'it must be up to 40 letters, digits and hyphens'),
  name: z.object({ zh: name, en: name }),
  about: textSchema.optional(),
  author: name.optional(),
  ...PARTS,
  translation: translationSchema.optional(),
});
export type Pack = z.infer<typeof packSchema>;
