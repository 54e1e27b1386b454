// What the codes that players pass round have in common: their digits, their check, and their tidying.
import { seedFrom } from '../rules/digest';

/** Crockford's base 32, which leaves out the letters that look like digits. */
export const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const BASE = BigInt(DIGITS.length);
export const CHECK_LENGTH = 3;
export const LONGEST_TEXT = 10_000;

export function spell(value: bigint): string {
  return (value < BASE ? '' : spell(value / BASE)) + DIGITS[Number(value % BASE)];
}

export function checkOf(body: string): string {
  return spell(BigInt(seedFrom(body)))
    .padStart(CHECK_LENGTH, '0')
    .slice(-CHECK_LENGTH);
}

/** Undoes what chat apps, input methods and copying by eye do to a code. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[IL]/g, '1')
    .replaceAll('O', '0');
}
