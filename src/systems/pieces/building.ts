import { CURSE } from '../../data/pieces/numbers';
import type { Piece, PiecePlace } from '../../data/pieces/types';
import type { TallyId } from '../../data/vocabulary';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { occupant, spotOfPlot, withPiece, withSwap, type Berth, type Build } from '../../rules/pieces/build';
import { standingWorks } from '../../rules/pieces/layout';
import { hasMet, noteMet } from '../road/met';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';

const TAKEN: Record<PiecePlace, TallyId> = { die: 'carvingsTaken', belt: 'relicsTaken', road: 'worksTaken' };

const spotAt = ({ route, at }: Berth): Spot | null => (route ? spotOfPlot({ route, place: at! }) : null);

/** A combination is found by being built, whatever the weather. */
function rebuild(world: World, build: Build): void {
  world.pieces.build = build;
  for (const work of standingWorks(world.content, build, 'clear'))
    for (const { id } of work.combinations) {
      if (hasMet(world, 'combination', id)) continue;
      noteMet(world, 'combination', id);
      world.emit({ type: 'combinationFound', combination: id, spot: spotOfPlot(work) });
    }
}

/** Whatever was there is given up. */
export function takePiece(world: World, piece: Piece, berth: Berth, cursed: boolean): void {
  const { build } = world.pieces;
  world.emit({
    type: 'pieceTaken',
    piece: piece.id,
    replaced: occupant(build, piece, berth),
    spot: piece.place === 'road' ? spotAt(berth) : null,
  });
  rebuild(world, withPiece(build, piece, berth, piece.id));
  addTally(world, TAKEN[piece.place]);
  noteMet(world, 'piece', piece.id);
  if (cursed) gain(world, 'yezhang', CURSE, 'events');
}

export function movePiece(world: World, place: 'die' | 'road', from: Berth, to: Berth): void {
  const { build } = world.pieces;
  world.emit({
    type: 'pieceMoved',
    piece: occupant(build, { place }, from)!,
    spot: place === 'road' ? spotAt(to) : null,
  });
  rebuild(world, withSwap(build, place, from, to));
  addTally(world, place === 'road' ? 'worksMoved' : 'carvingsMoved');
}

export function dropPiece(world: World, piece: Piece, berth: Berth): void {
  world.emit({ type: 'pieceDropped', piece: piece.id });
  rebuild(world, withPiece(world.pieces.build, piece, berth, null));
}
