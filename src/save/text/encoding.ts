import { SaveError } from '../error';
import { checkSize } from './limits';

const HAS_ASCII = /[\t-~]{8}/;

/**
 * What Notepad offers on a Chinese Windows, each with the sign that it was the right one. Nearly any bytes decode
 * as GBK, but everyday hanzi take two high bytes each, which Big5's and Latin-1's letters do not.
 */
const ENCODINGS: Record<string, (text: string, bytes: Uint8Array) => boolean> = {
  'utf-16le': (text) => HAS_ASCII.test(text),
  'utf-16be': (text) => HAS_ASCII.test(text),
  'utf-8': () => true,
  gb18030: (text, bytes) => bytes.filter((byte) => byte > 0xa0).length >= 1.8 * (bytes.length - text.length),
};

export function decodeFile(bytes: Uint8Array): string {
  checkSize(bytes.length);
  for (const [encoding, fits] of Object.entries(ENCODINGS)) {
    try {
      // As a stream, a file that ends in mid-character is read up to there, and later reported as cut short.
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
      if (fits(text, bytes)) return text;
    } catch {
      // It is not in this encoding.
    }
  }
  throw new SaveError(new TextDecoder().decode(bytes).includes('playerInfo') ? 'encoding' : 'notSave');
}
