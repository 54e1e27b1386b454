import { SaveError } from '../save/error';
import { deflate, findCode, inflate, writeCode } from '../save/text/code';
import { checkTextSize } from '../save/text/limits';

const SALT_BYTES = 16;
const NONCE_BYTES = 12;
/** Part of the format UWS1: with another count, no earlier export would open. */
const ROUNDS = 600_000;

/** Browsers keep their ciphers from pages on plain HTTP, except on the machine itself. */
export function canSeal(): boolean {
  return crypto.subtle !== undefined;
}

async function keyFrom(passphrase: string, salt: Uint8Array<ArrayBuffer>): Promise<CryptoKey> {
  if (!canSeal()) throw new SaveError('noCipher');
  // Two keyboards may compose the same letters differently.
  const secret = new TextEncoder().encode(passphrase.normalize('NFKC'));
  const material = await crypto.subtle.importKey('raw', secret, 'PBKDF2', false, ['deriveKey']);
  return crypto.subtle.deriveKey(
    { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: ROUNDS },
    material,
    { name: 'AES-GCM', length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
}

/** A code of salt, nonce and the deflated save under AES-GCM. */
export async function seal(save: string, passphrase: string): Promise<string> {
  const head = crypto.getRandomValues(new Uint8Array(SALT_BYTES + NONCE_BYTES));
  const key = await keyFrom(passphrase, head.subarray(0, SALT_BYTES));
  const body = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv: head.subarray(SALT_BYTES) },
    key,
    deflate(save),
  );
  const bytes = new Uint8Array(head.length + body.byteLength);
  bytes.set(head);
  bytes.set(new Uint8Array(body), head.length);
  return writeCode({ isSealed: true, bytes });
}

/** A text that is not sealed comes back as it is. */
export async function unseal(text: string, passphrase: string): Promise<string> {
  checkTextSize(text);
  const code = findCode(text);
  if (!code?.isSealed) return text;
  const key = await keyFrom(passphrase, code.bytes.subarray(0, SALT_BYTES));
  const iv = code.bytes.subarray(SALT_BYTES, SALT_BYTES + NONCE_BYTES);
  const packed = await crypto.subtle
    .decrypt({ name: 'AES-GCM', iv }, key, code.bytes.subarray(SALT_BYTES + NONCE_BYTES))
    .catch(() => Promise.reject(new SaveError('wrongPassphrase')));
  return inflate(new Uint8Array(packed));
}
