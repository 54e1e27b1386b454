// A code is a save in one word that survives a chat: UW1.<base64 of the deflated text>.<checksum>
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { deflateSync, Inflate } from 'fflate';
import { digest } from '../../rules/digest';
import { SaveError } from '../error';
import { checkSize, without } from './limits';

export interface Code {
  /** Under a passphrase, and written UWS1. */
  isSealed: boolean;
  bytes: Uint8Array<ArrayBuffer>;
}

const CODE_VERSION = 1;
const CODE = /UW(S?)(\d{1,3})\.([A-Za-z0-9+/]*)(?:\.([0-9a-f]{8}))?/g;
/** What a chat app or a mail reader puts into a long word. A run with no bound would overflow the stack. */
const FILLER = /[\s>\u0085\p{Cf}]{1,1000}/gu;
/** Deflate unpacks to at most 1,032 times its size, so the limit is checked at least every 4 MB. */
const INFLATE_STEP = 4096;

export function checksumOf(text: string): string {
  return digest(text).slice(-8);
}

export function deflate(text: string): Uint8Array<ArrayBuffer> {
  return deflateSync(new TextEncoder().encode(text)) as Uint8Array<ArrayBuffer>;
}

export function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const stream = new Inflate((chunk) => {
    checkSize((size += chunk.length));
    text += decoder.decode(chunk, { stream: true });
  });
  try {
    for (let at = 0; at < bytes.length; at += INFLATE_STEP)
      stream.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
  } catch (error) {
    throw error instanceof SaveError ? error : new SaveError('codeAltered');
  }
  return text;
}

export function writeCode({ isSealed, bytes }: Code): string {
  const base64 = toBase64(bytes, { padding: false });
  return `UW${isSealed ? 'S' : ''}${CODE_VERSION}.${base64}.${checksumOf(base64)}`;
}

export function codeOf(save: string): string {
  return writeCode({ isSealed: false, bytes: deflate(save) });
}

function readCode([, sealed, version, base64, checksum]: RegExpMatchArray): Code {
  if (Number(version) > CODE_VERSION) throw new SaveError('newer', { version });
  if (checksum === undefined) throw new SaveError('codeCutShort');
  if (checksum !== checksumOf(base64)) throw new SaveError('codeAltered');
  try {
    return { isSealed: sealed === 'S', bytes: fromBase64(base64) };
  } catch {
    throw new SaveError('codeAltered');
  }
}

/** The code in a text, if there is one. A text that holds JSON has none: a player's name may look like anything. */
export function findCode(text: string): Code | undefined {
  if (text.includes('playerInfo')) return undefined;
  let [whole, first]: (RegExpMatchArray | undefined)[] = [];
  for (const match of without(text, FILLER).matchAll(CODE)) {
    first ??= match;
    if (match[4] === undefined) continue;
    if (whole && whole[0] !== match[0]) throw new SaveError('twoSaves');
    whole = match;
  }
  const found = whole ?? first;
  return found && readCode(found);
}
