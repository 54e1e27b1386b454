import type { SealColour } from '../../../data/ids';
import { blended, CINNABAR, darker, GOLD, JADE, PINE, type Colour } from '../palette';

/** A piece's colour, at a strength that shows on paper and on ink alike. */
export const DYES: Record<SealColour, Colour> = {
  red: CINNABAR,
  teal: blended(JADE, PINE, 0.45),
  gold: GOLD,
};

/** The same, deep enough to stand against bone. */
export const LACQUERS: Record<SealColour, Colour> = {
  red: CINNABAR,
  teal: blended(JADE, PINE, 0.8),
  gold: darker('#d99a22', 0.14),
};

export const TEAL = DYES.teal;
