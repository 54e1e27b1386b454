/** A 64-bit fingerprint of a text, as 16 hex digits. It detects change and is no defence against forgery. */
export function digest(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x9747b28c;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A 32-bit seed that the same text always gives. */
export function seedFrom(text: string): number {
  return parseInt(digest(text).slice(0, 8), 16);
}
