/** What a lantern's colour says. In a crowd that is counted, the two low bits are kept, and the rich pass for laden. */
export const LOOK = { laden: 0, waiting: 1, fighting: 2, homeward: 3, rich: 4 } as const;

/** By LOOK. */
export const COLOURS = ['#ffc45c', '#ff9a48', '#ff4534', '#6fe0cc', '#fff0b8'];

/** Floats to a lantern: x, y, its look plus a fraction that sets its flicker, and the share of its full size. */
export const STRIDE = 4;

/** Lanterns to be drawn one by one. */
export interface Lit {
  points: Float32Array;
  inView: number;
}

/** A pixel of an ImageData, as one number. */
export function pixelOf(colour: readonly number[], alpha: number): number {
  return ((alpha * 255) << 24) | (colour[2] << 16) | (colour[1] << 8) | colour[0];
}
