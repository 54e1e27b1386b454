import { SaveError } from '../error';

const MOST_MEGABYTES = 16;

/** For a file, a pasted text, and what a code unpacks to. */
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new SaveError('tooLarge', { megabytes: MOST_MEGABYTES });
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** A code unit takes one to three bytes, so most texts need not be measured. */
export function checkTextSize(text: string): void {
  checkSize(text.length);
  if (text.length * 3 > MOST_BYTES) checkSize(byteLength(text));
}

/** How much structure a text of JSON may have. Whoever checks it spends memory on every value. */
export interface Bounds {
  depth: number;
  values: number;
}

/** A real save is under ten deep and holds some thousands of values. */
export const SAVE_BOUNDS: Bounds = { depth: 32, values: 50_000 };

/** Every value follows a comma or an opening bracket, so they can be counted without being built. */
export function hasTooManyValues(text: string, bounds: Bounds): boolean {
  let values = 0;
  for (const mark of ',[{')
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1))
      if (++values > bounds.values) return true;
  return false;
}

const PIECES_AT_ONCE = 10_000;

/** `String.replace` for a text of any size: that one holds every match at once, and millions fill the heap. */
export function replaced(text: string, pattern: RegExp, by: (match: RegExpExecArray) => string): string {
  const pieces: string[] = [];
  let [result, at] = ['', 0];
  for (const match of text.matchAll(pattern)) {
    pieces.push(text.slice(at, match.index), by(match));
    at = match.index + match[0].length;
    if (pieces.length >= PIECES_AT_ONCE) result += pieces.splice(0).join('');
  }
  return at === 0 ? text : result + pieces.join('') + text.slice(at);
}

export function without(text: string, pattern: RegExp): string {
  return replaced(text, pattern, () => '');
}
