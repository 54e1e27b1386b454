import { CINNABAR_RELICS } from './relics/cinnabar';
import { GOLD_RELICS } from './relics/gold';
import { JADE_RELICS } from './relics/jade';
import type { Piece } from './types';

/** 法器. They hang on the belt, and act for the ruler alone. */
export const RELICS: readonly Piece[] = (
  [
    ['red', CINNABAR_RELICS],
    ['teal', JADE_RELICS],
    ['gold', GOLD_RELICS],
  ] as const
).flatMap(([colour, relics]) => relics.map((relic): Piece => ({ ...relic, colour, place: 'belt' })));
