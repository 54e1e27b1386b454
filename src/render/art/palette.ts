import { clamp, mix } from '../maths';

/** Six hex digits after a `#`, so that colours can be mixed. */
export type Colour = string;

export const INK = '#14121c';
export const SOOT = '#2b2638';
export const PAPER = '#e9dcc0';
export const BONE = '#f6efdc';
export const SKIN = '#f3d9b0';
export const CINNABAR = '#c8372d';
export const WINE = '#7d1d26';
export const ROSE = '#e98a94';
export const EMBER = '#f0792f';
export const GOLD = '#e0b04a';
export const LIGHT = '#ffe2a0';
export const LAMPLIGHT = '#ffb45a';
export const OCHRE = '#b0762f';
export const WOOD = '#6b4129';
export const MOSS = '#6c9448';
export const PINE = '#1f7466';
export const JADE = '#5fd6bd';
export const MIST = '#a9d2cc';
export const FROST = '#bfe6f2';
export const AZURE = '#4a90d0';
export const INDIGO = '#2f4585';
export const PLUM = '#6b3f8f';
export const STEEL = '#a9b6c2';
export const STONE = '#4a5266';
export const SLATE = '#2a2f42';

export function channels(colour: Colour): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function byte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}

/** `share` runs from 0, all `from`, to 1, all `to`. */
export function blended(from: Colour, to: Colour, share: number): Colour {
  const target = channels(to);
  return `#${channels(from)
    .map((value, i) => byte(mix(value, target[i], share)))
    .join('')}`;
}

export function darker(colour: Colour, amount = 0.35): Colour {
  return blended(colour, INK, amount);
}

export function lighter(colour: Colour, amount = 0.35): Colour {
  return blended(colour, LIGHT, amount);
}

export function isPale(colour: Colour): boolean {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150;
}

export function faded(colour: Colour, alpha: number): string {
  return colour.slice(0, 7) + byte(clamp(alpha, 0, 1) * 255);
}
