import type { Cost } from '../../../data/effects';
import {
  CURSE,
  OFFERS,
  RESTOCK_DELIVERIES,
  SELLER_IDS,
  SELLERS,
  type SellerId,
} from '../../../data/pieces/numbers';
import type { Piece, PiecePlace } from '../../../data/pieces/types';
import type { Text } from '../../../data/text';
import { DESCENT } from '../../../data/ventures/descent';
import type { World } from '../../../ecs/world';
import { occupant, piecesIn, type Berth } from '../../../rules/pieces/build';
import { meets, progress, type Progress } from '../../../systems/needs';
import { isOfferCursed, isOpen, offerOf, offersWaiting, stockOf } from '../../../systems/pieces/offers';
import { tally } from '../../../systems/ruler/tallies';
import { choice, type Choice } from '../../choice';
import { berthsFor, usualBerth } from '../commands';
import { pieceView, type PieceView } from './charms';

export interface OfferedPiece extends PieceView {
  /** Into the first free place, or else over the first. */
  take: Choice;
  /** What that would give up. */
  replaces: PieceView | null;
}

function replacedBy(world: World, piece: Piece, berth: Berth): PieceView | null {
  const id = occupant(world.pieces.build, piece, berth);
  return id === null ? null : pieceView(world, id);
}

function taking(world: World, piece: Piece, berth: Berth, seller?: SellerId): Choice {
  return choice(world, { type: 'takePiece', piece: piece.id, ...(seller && { seller }), ...berth });
}

function offered(world: World, piece: Piece, seller?: SellerId): OfferedPiece {
  const berth = usualBerth(world, piece);
  return {
    ...pieceView(world, piece.id),
    ...(!seller && isOfferCursed(world) && { curse: CURSE }),
    take: taking(world, piece, berth, seller),
    replaces: replacedBy(world, piece, berth),
  };
}

export interface OfferView {
  /** Tells one offer from the next. */
  number: number;
  /** This one included. */
  waiting: number;
  place: PiecePlace;
  pieces: OfferedPiece[];
  pass: Choice;
  /** For passing it up: in the story, and as a share of health in the Long Descent. */
  reputation: number;
  mends: number;
}

export function offerView(world: World): OfferView | null {
  const pieces = offerOf(world);
  if (pieces.length === 0) return null;
  return {
    number: world.pieces.answered + 1,
    waiting: offersWaiting(world),
    place: pieces[0].place,
    pieces: pieces.map((piece) => offered(world, piece)),
    pass: choice(world, { type: 'passOffer' }),
    reputation: world.descent ? 0 : OFFERS.reputation,
    mends: world.descent ? DESCENT.passing : 0,
  };
}

export function offersDue(world: World): number {
  return offersWaiting(world);
}

/** Whether the first offer has been earned, or a die was carved in an earlier life. */
export function hasPieces(world: World): boolean {
  return world.pieces.answered + offersWaiting(world) + piecesIn(world.pieces.build).length > 0;
}

export interface BerthView extends Berth {
  replaces: PieceView | null;
  take: Choice;
}

/** Every place for a piece of the offer, or of a seller's. */
export function berthsView(world: World, id: string, seller?: SellerId): BerthView[] {
  const piece = world.content.pieceById.get(id)!;
  return berthsFor(world, piece).map((berth) => ({
    ...berth,
    replaces: replacedBy(world, piece, berth),
    take: taking(world, piece, berth, seller),
  }));
}

export interface SellerView {
  seller: SellerId;
  name: Text;
  place: PiecePlace;
  /** What it still waits for. */
  needs: Progress[];
  pieces: (OfferedPiece & { price: Cost })[];
}

/** Those who have opened for business. */
export function sellersOpen(world: World): SellerId[] {
  return SELLER_IDS.filter((id) => meets(world, SELLERS[id].needs) && isOpen(world, SELLERS[id].place));
}

/** `restock` is the deliveries until their stock changes. */
export function sellersView(world: World): { restock: number; sellers: SellerView[] } {
  return {
    restock: RESTOCK_DELIVERIES - (tally(world, 'deliveries') % RESTOCK_DELIVERIES),
    sellers: SELLER_IDS.map((seller) => {
      const { name, place, needs, price } = SELLERS[seller];
      return {
        seller,
        name,
        place,
        needs: needs.map((need) => progress(world, need)).filter(({ met }) => !met),
        pieces: stockOf(world, seller).map((piece) => ({
          ...offered(world, piece, seller),
          price: price[piece.colour],
        })),
      };
    }),
  };
}
