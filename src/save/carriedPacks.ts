import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { t } from '../data/text';
import type { Content } from '../rules/content';
import { checked } from './checked';
import { SaveError } from './error';
import { contentOf, PackError } from './pack';
import { deflate, inflate } from './text/code';
import type { Fields } from './text/json';

const DAMAGED = t('它损坏了', 'it is damaged');

/** The packs' JSON is deflated: a chat app that wraps a save would otherwise change their sentences. */
const carriedSchema = z.object({ data: z.string() }).optional();

const written = new WeakMap<Content['packs'], Fields>();

/** What a save holds of its world's packs. A game without any has no such field. */
export function packFields({ packs }: Content): Fields {
  if (packs.length === 0) return {};
  if (!written.has(packs)) {
    const data = toBase64(deflate(JSON.stringify(packs)));
    written.set(packs, { packs: { ids: packs.map(({ id }) => id), data } });
  }
  return written.get(packs)!;
}

function unpacked(data: string): unknown[] {
  try {
    return [...JSON.parse(inflate(fromBase64(data.replace(/\s/g, ''))))];
  } catch {
    throw new SaveError('badField', { field: 'packs.data', problem: DAMAGED });
  }
}

/** The content that a save is opened with: its own packs, and then those of `given` that it lacks. */
export function contentFor(fields: Fields, given: Content): Content {
  const carried = checked(carriedSchema, fields.packs, 'packs');
  if (!carried) return given;
  const own = unpacked(carried.data);
  const more = given.packs.filter(
    (pack) => !own.some((each) => JSON.stringify(each) === JSON.stringify(pack)),
  );
  try {
    return { ...contentOf([...own, ...more]), fleet: given.fleet };
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    throw new SaveError('badPack', { why: error.text });
  }
}
