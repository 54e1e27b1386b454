import { NAME_LIMIT } from '../data/ruler/growth';

/** Room for the longest emoji in every position; anything longer is refused without being counted. */
const MOST_CODE_UNITS = NAME_LIMIT * 16;

/** A name as it is kept: on one line, with no control characters or padding. */
export function tidyName(typed: string): string {
  return typed.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').replace(/^[\s\u200b]+|[\s\u200b]+$/gu, '');
}

/** Characters are counted as a reader sees them, so a family emoji is one. */
export function nameProblem(name: string): 'nameEmpty' | 'nameTooLong' | undefined {
  if (name.length > MOST_CODE_UNITS) return 'nameTooLong';
  const length = [...new Intl.Segmenter().segment(tidyName(name))].length;
  if (length === 0) return 'nameEmpty';
  return length > NAME_LIMIT ? 'nameTooLong' : undefined;
}
