import { SaveError } from '../error';
import { findCode, inflate } from './code';
import { LooseJson, type Fields } from './json';
import { checkTextSize, replaced, SAVE_BOUNDS, without } from './limits';

/** The run is bounded, because matching it takes stack for every character. */
const OPENING = /\{[\s\u0085\p{Cf}]{0,10000}["“”„＂]/gu;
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
  const json = new LooseJson(text, SAVE_BOUNDS);
  let save: Fields | undefined;
  let fault: SaveError | undefined;
  for (let starts = 0; starts < MOST_FALSE_STARTS; starts++) {
    OPENING.lastIndex = json.at;
    const opening = OPENING.exec(text);
    if (!opening) break;
    let found: Fields;
    try {
      found = json.objectAt(opening.index);
    } catch (error) {
      if (!(error instanceof SaveError) || ['tooDeep', 'tooMany'].includes(error.code)) throw error;
      if (json.hasMetSave) throw save ? new SaveError('twoSaves') : error;
      fault ??= error;
      continue;
    }
    if (!('playerInfo' in found)) continue;
    if (save && JSON.stringify(save) !== JSON.stringify(found)) throw new SaveError('twoSaves');
    save = found;
  }
  if (save) return save;
  throw fault && /playerInfo|"revision"/.test(text) ? fault : new SaveError('notSave');
}

/** The fields of the one save in a text: JSON or a code, with whatever people and their apps put around it. */
export function findSave(text: string): Fields {
  if (typeof text !== 'string') throw new SaveError('notSave');
  checkTextSize(text);
  if (text.trim() === '') throw new SaveError('empty');
  const code = findCode(text);
  if (code?.isSealed) throw new SaveError('sealed');
  return findObject(code ? inflate(code.bytes) : unquoted(text));
}
