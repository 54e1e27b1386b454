import { SaveError } from '../error';
import { checkSize } from './limits';

const SNIFFED_BYTES = 400;
/** The share of double bytes that lie in GB2312, where every common hanzi is. Big5 and Latin-1 fall well short. */
const LEAST_COMMON_SHARE = 0.8;

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    // As a stream, a file that ends in mid-character is read up to there, and later reported as cut short.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

/** By its mark, or else by which byte of each ASCII character is zero. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (Math.abs(zeros(0) - zeros(1)) < head.length / 8) return undefined;
  return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be';
}

/** Nearly any bytes decode as GBK, so decoding alone would turn a name in another code page into nonsense. */
function looksLikeGbk(bytes: Uint8Array): boolean {
  let [pairs, common] = [0, 0];
  for (let at = 0; at < bytes.length - 1; at++) {
    if (bytes[at] < 0x80) continue;
    pairs++;
    if (bytes[at] > 0xa0 && bytes[at + 1] > 0xa0) common++;
    at++;
  }
  return common >= pairs * LEAST_COMMON_SHARE;
}

/** The text of a file in any encoding that Notepad offers on a Chinese Windows. */
export function decodeFile(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const text =
    decodeAs(utf16Order(bytes) ?? 'utf-8', bytes) ??
    (looksLikeGbk(bytes) ? decodeAs('gb18030', bytes) : undefined);
  if (text !== undefined) return text;
  throw new SaveError(new TextDecoder().decode(bytes).includes('playerInfo') ? 'encoding' : 'notSave');
}
