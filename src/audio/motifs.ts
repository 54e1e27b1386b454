import type { SealColour } from '../data/ids';
import { note, seeded, type Instrument, type Note } from './notes';

const VOICES: Record<SealColour, { instrument: Instrument; lowest: number; gain: number }> = {
  red: { instrument: 'zither', lowest: -3, gain: 0.55 },
  teal: { instrument: 'flute', lowest: 0, gain: 0.4 },
  gold: { instrument: 'bell', lowest: 1, gain: 0.24 },
};
const COLOURLESS = { instrument: 'wood', lowest: 0, gain: 0.45 } as const;
const NOTES = 4;
const RANGE = 5;
const GAPS = [0.04, 0.055, 0.07, 0.09];

/** A piece's own few notes, which follow from its name, on its colour's instrument. */
export function motifOf(piece: string, colour: SealColour | null): Note[] {
  const { instrument, lowest, gain } = colour ? VOICES[colour] : COLOURLESS;
  const random = seeded([...piece].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0));
  let at = 0;
  return Array.from({ length: NOTES }, (_, index) => {
    // Each begins on the same note, so that a chain is heard to climb.
    const degree = lowest + (index === 0 ? 0 : 1 + Math.floor(random() * RANGE));
    if (index > 0) at += GAPS[Math.floor(random() * GAPS.length)];
    return { ...note(instrument, degree, gain * (1 - index * 0.12), at), length: 0.05 };
  });
}
