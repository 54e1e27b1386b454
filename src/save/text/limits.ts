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
