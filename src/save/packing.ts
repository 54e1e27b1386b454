// Columns of whole numbers as text: each value in as few bits as the column's largest needs, low bits first.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';

/** Wider values are read in two pieces, so that the bits in hand always fit a 32-bit integer. */
const PIECE_BITS = 16;
const NOT_BASE64 = /[^A-Za-z\d+/]/;

export interface Packed {
  bits: number;
  data: string;
}

const lengthOf = (count: number, bits: number): number => Math.ceil((count * bits) / 6);

/** Base64 puts the high bits first, so a column is the base64 of its bytes, both read backwards. */
function backwards(ascii: string): string {
  return new TextDecoder().decode(new TextEncoder().encode(ascii).reverse());
}

export function pack(values: Int32Array): Packed {
  let union = 0;
  for (let at = 0; at < values.length; at++) union |= values[at];
  const bits = 32 - Math.clz32(union);
  const length = lengthOf(values.length, bits);
  const size = 3 * Math.ceil(length / 4);
  // Whole words are written from the end, so the last may begin before the first byte.
  const words = new DataView(new ArrayBuffer(4 + size));
  let hand = 0;
  let held = 0;
  let next = size;
  for (let at = 0; at < values.length; at++) {
    hand |= values[at] << held;
    held += bits;
    if (held < 32) continue;
    words.setInt32(next, hand);
    next -= 4;
    held -= 32;
    hand = held === 0 ? 0 : values[at] >>> (bits - held);
  }
  if (held > 0) words.setInt32(next, hand);
  return { bits, data: backwards(toBase64(new Uint8Array(words.buffer, 4))).slice(0, length) };
}

/** Undefined where the text is not `count` values of that width. Spaces that a chat app has added are ignored. */
export function unpack({ bits, data }: Packed, count: number): Int32Array | undefined {
  const length = lengthOf(count, bits);
  const text = data.length === length ? data : data.replace(/\s/g, '');
  if (text.length !== length || NOT_BASE64.test(text)) return undefined;
  const bytes = fromBase64(backwards(text.padEnd(4 * Math.ceil(length / 4), 'A')));
  const values = new Int32Array(count);
  let hand = 0;
  let held = 0;
  let next = bytes.length - 1;
  for (let at = 0; at < count; at++) {
    for (let done = 0; done < bits; done += PIECE_BITS) {
      const width = Math.min(PIECE_BITS, bits - done);
      for (; held < width; held += 8) hand |= bytes[next--] << held;
      values[at] |= (hand & ((1 << width) - 1)) << done;
      hand >>>= width;
      held -= width;
    }
  }
  return values;
}
