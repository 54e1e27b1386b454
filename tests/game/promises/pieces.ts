import { expect } from 'vitest';
import type { Cost } from '../../../src/data/effects';
import { landView, offerView, sellersView, sleeveView, type OfferedPiece } from '../../../src/game';
import { only } from '../../support/outcomes';
import type { Card, Cards } from './card';

function taking({ id, take, replaces, curse }: OfferedPiece, pays: Cost = {}): Card {
  return {
    choice: take,
    // Sin may be at its limit.
    pays: curse > 0 ? undefined : pays,
    then: (events) =>
      expect(only(events, 'pieceTaken')).toMatchObject([{ piece: id, replaced: replaces?.id ?? null }]),
  };
}

export const PIECE_CARDS = {
  takePiece: (game) => [
    ...(game.look(offerView)?.pieces ?? []).map((piece) => taking(piece)),
    ...game
      .look(sellersView)
      .sellers.flatMap(({ pieces }) => pieces.map((piece) => taking(piece, piece.price))),
  ],
  passOffer(game) {
    const offer = game.look(offerView);
    return offer
      ? [{ choice: offer.pass, gets: [{ type: 'gain', purse: 'reputation', amount: offer.reputation }] }]
      : [];
  },
  sleeve(game) {
    const sleeve = game.look(sleeveView);
    if (!sleeve) return [];
    const then = () =>
      sleeve.landing &&
      expect(game.look(landView)!.landings.find(({ nudge }) => nudge === 0)!.tile).toEqual(sleeve.landing);
    return [{ choice: sleeve.use, pays: {}, then }];
  },
} satisfies Record<string, Cards>;
