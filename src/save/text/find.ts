import { SaveError } from '../error';
import { findCode, inflate } from './code';
import { JsonError, readJson, type Fields } from './json';
import { checkTextSize, hasTooManyValues, MOST_BYTES, replaced, SAVE_BOUNDS, without } from './limits';
import { asWritten } from './pasted';

/** The run is bounded, because matching it takes stack for every character. */
const OPENING = /\{[\s\u0085\p{Cf}]{0,10000}["“”„＂/]/gu;
const INVISIBLE = /\p{Cf}/u;
/** Other objects in the text, whole or broken, that are passed over in looking for the save. */
const MOST_FALSE_STARTS = 100;

/** Takes off a mail's `>` before every line, and the escapes of a save copied as a string from a console. */
function unquoted(text: string): string {
  const isQuoted = /^[ \t]*>[> \t]*\{/m.test(text.slice(0, 10_000));
  const plain = isQuoted ? without(text, /^[ \t]*(?:> ?){1,9}/gm) : text;
  const isEscaped = plain.includes('\\"playerInfo\\"') && !plain.includes('"playerInfo"');
  return isEscaped ? replaced(plain, /\\(["\\])|\\[nrt]/g, ([, kept = '']) => kept) : plain;
}

function findObject(text: string): Fields {
  let save: Fields | undefined;
  let fault: SaveError | undefined;
  let [at, scanned] = [0, 0];
  for (let starts = 0; starts < MOST_FALSE_STARTS && scanned <= MOST_BYTES; starts++) {
    OPENING.lastIndex = at;
    const opening = OPENING.exec(text);
    if (!opening) break;
    const { json, end } = asWritten(text, opening.index, SAVE_BOUNDS);
    scanned += end - opening.index;
    let found: Fields;
    try {
      found = readJson(json, SAVE_BOUNDS) as Fields;
    } catch (error) {
      if (!(error instanceof JsonError)) throw error;
      const refusal = new SaveError(error.code, { ...error.place });
      if (['tooDeep', 'tooMany'].includes(error.code)) throw refusal;
      // A failure after the player is a broken save, and not chatter.
      if (json.lastIndexOf('"playerInfo"', error.place.offset) >= 0)
        throw save ? new SaveError('twoSaves') : refusal;
      fault ??= refusal;
      at = opening.index + 1;
      continue;
    }
    at = end;
    if (!('playerInfo' in found)) continue;
    if (save && JSON.stringify(save) !== JSON.stringify(found)) throw new SaveError('twoSaves');
    save = found;
  }
  if (save) return save;
  throw fault && /playerInfo|"revision"/.test(text) ? fault : new SaveError('notSave');
}

/** The fields of a text that is exactly as the game writes a save, such as the stored one. */
function ownSave(text: string): Fields | undefined {
  if (!text.startsWith('{"version":') || INVISIBLE.test(text) || hasTooManyValues(text, SAVE_BOUNDS))
    return undefined;
  try {
    const fields = JSON.parse(text) as Fields;
    // `JSON.parse` takes the last of two values for one field, without a word.
    return 'playerInfo' in fields && JSON.stringify(fields) === text ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** The fields of the one save in a text: JSON or a code, with whatever people and their apps put around it. */
export function findSave(text: string): Fields {
  if (typeof text !== 'string') throw new SaveError('notSave');
  checkTextSize(text);
  if (text.trim() === '') throw new SaveError('empty');
  const own = ownSave(text);
  if (own) return own;
  const code = findCode(text);
  if (code?.isSealed) throw new SaveError('sealed');
  return findObject(code ? inflate(code.bytes) : unquoted(text));
}
