import { NAME_LIMIT } from '../data/ruler/growth';

/** Room for the longest emoji in every position; anything longer is refused without being counted. */
const MOST_CODE_UNITS = NAME_LIMIT * 16;

/** A name as it is kept: on one line, with no control characters or padding. */
export function tidyName(typed: string): string {
  return typed.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').replace(/^[\s\u200b]+|[\s\u200b]+$/gu, '');
}

/** A flag, or a character with its marks, skin tones and whatever is joined to it. Near enough, for Firefox before 125. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u1160-\u11ff\u{e0020}-\u{e007f}]|\u200d.?)*/gsu;

/** Characters are counted as a reader sees them, so a family emoji is one. */
function lengthOf(text: string): number {
  return [...('Segmenter' in Intl ? new Intl.Segmenter().segment(text) : text.matchAll(CHARACTER))].length;
}

export function nameProblem(name: string): 'nameEmpty' | 'nameTooLong' | undefined {
  if (name.length > MOST_CODE_UNITS) return 'nameTooLong';
  const length = lengthOf(tidyName(name));
  if (length === 0) return 'nameEmpty';
  return length > NAME_LIMIT ? 'nameTooLong' : undefined;
}
