export type Instrument = 'zither' | 'flute' | 'bell' | 'gong' | 'drum' | 'wood' | 'coin' | 'swish';

export interface Note {
  readonly instrument: Instrument;
  /** Seconds from the start of its bar or effect. */
  readonly at: number;
  /** Steps of the pentatonic scale from D4: five to an octave. */
  readonly degree: number;
  /** From 0 to 1. */
  readonly gain: number;
  /** Seconds. Only the flute holds a note; the rest ring out. */
  readonly length?: number;
  /** Semitones that the pitch slides after the attack, as when a string is pressed. */
  readonly bend?: number;
}

/** 宫商角徵羽, in semitones. Music and effects share one key, so that no effect clashes with a tune. */
const SCALE = [0, 2, 4, 7, 9];
export const OCTAVE = SCALE.length;
export const ROOT_HZ = 293.66;

/** A degree's frequency over the root's. */
export function ratioOf(degree: number): number {
  const octaves = Math.floor(degree / OCTAVE);
  return 2 ** (octaves + SCALE[degree - octaves * OCTAVE] / 12);
}

export function note(instrument: Instrument, degree: number, gain: number, at: number = 0): Note {
  return { instrument, degree, gain, at };
}

/** Several notes, `gap` seconds apart. */
export function run(
  instrument: Instrument,
  degrees: readonly number[],
  gain: number,
  gap: number,
  at: number = 0,
): Note[] {
  return degrees.map((degree, index) => note(instrument, degree, gain, at + index * gap));
}

/** Numbers from 0 up to 1 that repeat for a seed, so that a place keeps its tune. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}
