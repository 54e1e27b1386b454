import type { SealColour } from '../ids';
import type { TileKind } from '../road/routes';
import type { Trigger } from '../road/triggers';
import type { Text } from '../text';
import type { Modifier } from '../vocabulary';

export const PIECE_PLACES = ['die', 'belt', 'road'] as const;
export type PiecePlace = (typeof PIECE_PLACES)[number];

/** Anything that says "when this, do that" under a name: a piece, a combination or a contract's clause. */
export interface Charm {
  id: string;
  name: Text;
  /** `{0}` and `{1}` stand for what its triggers add to the count, in order, as seals have strengthened it. */
  line: Text;
  /** Seals of this colour strengthen it. */
  colour?: SealColour;
  triggers?: readonly Trigger[];
  /** For the ruler, while it is on the belt or in the contract. */
  modifiers?: readonly Modifier[];
  /** Changes up to `most` tiles of each of the ruler's deals. */
  turns?: readonly { from: TileKind; to: TileKind; most: number }[];
}

export interface Piece extends Charm {
  place: PiecePlace;
  colour: SealColour;
  /** It is of no use until there are other pieces, so it is in none of the first offers. */
  later?: boolean;
  /** Taking it costs 业障. */
  cursed?: boolean;
  /** A chisel is not carved on one face. It gives all six these numbers. */
  cuts?: readonly number[];
  /** A carving whose face rolls again, like a six. */
  rollsAgain?: boolean;
  /** A carving that acts as the one on the opposite face does. */
  mirrors?: boolean;
  /** A work that has this kind of tile on both sides of it. */
  draws?: TileKind;
  /** A work that doubles what its neighbours add to the count. */
  doubles?: boolean;
  /** For a pack's piece: the game's own whose drawing it borrows. */
  picture?: string;
}

/** What `work` also does while `beside` is its neighbour: on both sides, if `between`. */
export interface Combination extends Charm {
  work: string;
  beside: string;
  between?: boolean;
}

export interface Clause extends Charm {
  /** Multiplies the listed fee. */
  fee: number;
  /** Delivering it earns an offer. */
  hard?: boolean;
}

/** A relic as its colour's list gives it. */
export type Relic = Omit<Piece, 'place' | 'colour'>;
