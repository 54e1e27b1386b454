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
export const OCHRE = '#b0762f';
export const WOOD = '#6b4129';
export const MOSS = '#6c9448';
export const PINE = '#1f7466';
export const JADE = '#5fd6bd';
export const FROST = '#bfe6f2';
export const AZURE = '#4a90d0';
export const INDIGO = '#2f4585';
export const PLUM = '#6b3f8f';
export const STEEL = '#a9b6c2';
export const STONE = '#4a5266';
export const SLATE = '#2a2f42';

function channels(colour: Colour): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** `amount` runs from 0, all `from`, to 1, all `to`. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  const target = channels(to);
  const mixed = channels(from).map((value, i) => Math.round(value + (target[i] - value) * amount));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export function darker(colour: Colour, amount = 0.35): Colour {
  return mix(colour, INK, amount);
}

export function lighter(colour: Colour, amount = 0.35): Colour {
  return mix(colour, LIGHT, amount);
}

export function isPale(colour: Colour): boolean {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150;
}

export function faded(colour: Colour, alpha: number): string {
  return `rgba(${channels(colour).join(',')},${alpha})`;
}
