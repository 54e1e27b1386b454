import type { Spot } from '../../rules/board';

export type PieceEvent =
  /** `base` and `mult` are what it added, and `count` is both as they now stand, all in hundredths. A work has a `spot`. */
  | {
      type: 'pieceFired';
      piece: string;
      spot: Spot | null;
      base: number;
      mult: number;
      count: { base: number; mult: number };
    }
  | { type: 'countSpilt'; mult: number; count: { base: number; mult: number } }
  /** `kept` went into the sleeve, and `face` is played in its place: out of the sleeve, or else `rerolled`. */
  | { type: 'sleeved'; kept: number; face: number; pips: number; rerolled: boolean }
  | { type: 'pieceTaken'; piece: string; replaced: string | null; spot: Spot | null }
  | { type: 'pieceMoved'; piece: string; spot: Spot | null }
  | { type: 'pieceDropped'; piece: string }
  | { type: 'combinationFound'; combination: string; spot: Spot };
