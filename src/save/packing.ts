// Columns of whole numbers as text: each value in as few bits as the column's largest needs, low bits first.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';

/** Wider values go in two pieces, so that the bits in hand always fit a 32-bit integer. */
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
  const bytes = new Uint8Array(3 * Math.ceil(length / 4));
  let hand = 0;
  let held = 0;
  let next = bytes.length - 1;
  for (let at = 0; at < values.length; at++) {
    for (let done = 0; done < bits; done += PIECE_BITS) {
      hand |= ((values[at] >>> done) & 0xffff) << held;
      held += Math.min(PIECE_BITS, bits - done);
      for (; held >= 8; held -= 8, hand >>>= 8) bytes[next--] = hand;
    }
  }
  if (held > 0) bytes[next] = hand;
  return { bits, data: backwards(toBase64(bytes)).slice(0, length) };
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
