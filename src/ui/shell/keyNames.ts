/** A letter or a vowel sign of another alphabet than the hotkeys'. */
const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;

/**
 * A key as hotkeys name it, in lower case. It is what the key types, unless the layout types no digit there
 * (French) or has no Latin letters (Russian): then it is what an American keyboard has in that place.
 */
export function keyName({ key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string {
  const isByPlace = code.startsWith('Digit') ? !shiftKey : code.startsWith('Key') && OTHER_ALPHABET.test(key);
  return (isByPlace ? code.slice(-1) : key).toLowerCase();
}
