/** Columns of whole numbers as text: each value in as few bits as the column's largest needs, six bits a character. */

const ALPHABET = new TextEncoder().encode('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/');
const DIGIT_BITS = 6;
const DIGITS = new Int8Array(128).fill(-1);
ALPHABET.forEach((code, digit) => (DIGITS[code] = digit));

/** Wider values go in two pieces, so that the bits in hand always fit a 32-bit integer. */
const PIECE_BITS = 16;

export interface Packed {
  bits: number;
  data: string;
}

const lengthOf = (count: number, bits: number): number => Math.ceil((count * bits) / DIGIT_BITS);

export function pack(values: Int32Array): Packed {
  let union = 0;
  for (let at = 0; at < values.length; at++) union |= values[at];
  const bits = 32 - Math.clz32(union);
  const codes = new Uint8Array(lengthOf(values.length, bits));
  let hand = 0;
  let held = 0;
  let written = 0;
  for (let at = 0; at < values.length; at++) {
    for (let done = 0; done < bits; done += PIECE_BITS) {
      hand |= ((values[at] >>> done) & 0xffff) << held;
      held += Math.min(PIECE_BITS, bits - done);
      for (; held >= DIGIT_BITS; held -= DIGIT_BITS, hand >>>= DIGIT_BITS)
        codes[written++] = ALPHABET[hand & 63];
    }
  }
  if (held > 0) codes[written] = ALPHABET[hand];
  return { bits, data: new TextDecoder().decode(codes) };
}

/** Undefined where the text is not `count` values of that width. Spaces that a chat app has added are ignored. */
export function unpack({ bits, data }: Packed, count: number): Int32Array | undefined {
  const text = data.length === lengthOf(count, bits) ? data : data.replace(/\s/g, '');
  if (text.length !== lengthOf(count, bits)) return undefined;
  const values = new Int32Array(count);
  let hand = 0;
  let held = 0;
  let read = 0;
  for (let at = 0; at < count; at++) {
    for (let done = 0; done < bits; done += PIECE_BITS) {
      const width = Math.min(PIECE_BITS, bits - done);
      for (; held < width; held += DIGIT_BITS) {
        const digit = DIGITS[text.charCodeAt(read++)] ?? -1;
        if (digit < 0) return undefined;
        hand |= digit << held;
      }
      values[at] |= (hand & ((1 << width) - 1)) << done;
      hand >>>= width;
      held -= width;
    }
  }
  return values;
}
