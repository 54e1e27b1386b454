import { mix } from '../maths';

/** A number between two others. Scenery is seeded, so that a picture painted in pieces joins up. */
export type Chance = (least?: number, most?: number) => number;

/** Scrambles a whole number into a share from 0 to 1. */
export function scatter(seed: number): number {
  let bits = Math.imul(seed ^ (seed >>> 16) ^ 0x9e3779b9, 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

export function seeded(seed: number): Chance {
  let state = Math.imul(Math.round(seed), 7919);
  return (least = 0, most = 1) => mix(least, most, scatter(state++));
}

export function pick<T>(chance: Chance, choices: readonly T[]): T {
  return choices[Math.floor(chance(0, choices.length))];
}

/** A smooth random line from −1 to 1, with a bump about every unit. */
export function wobble(at: number): number {
  const cell = Math.floor(at);
  const t = at - cell;
  return mix(scatter(cell), scatter(cell + 1), t * t * (3 - 2 * t)) * 2 - 1;
}
